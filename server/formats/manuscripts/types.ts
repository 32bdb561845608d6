import { megabyte } from '#domain/bodies.ts';
import type { Locale } from '#domain/locale.ts';
import type { EpisodeDocument, ImageBlock, TextBlock } from '#domain/novels/document.ts';
import { manuscriptFile } from '#domain/novels/limits.ts';
import type { LostPicture } from '#domain/novels/vocabulary.ts';

export const manuscriptLimits = {
  fileBytes: manuscriptFile.bytes,
  unpackedBytes: 100 * megabyte,
  episodes: manuscriptFile.episodes,
  paragraphs: 500_000,
  /** Stretches of text with one format. */
  runs: 1_000_000,
  /** Opening and closing ones, in all of its XML. */
  tags: 10_000_000,
  pictures: manuscriptFile.pictures,
  picturePixels: 40_000_000,
  allPictureBytes: 40 * megabyte,
  allPixels: 1_000_000_000,
} as const;

export type TextParagraph = Omit<TextBlock, 'id'>;

export interface PictureParagraph extends Pick<ImageBlock, 'type' | 'alt' | 'aiGenerated' | 'children'> {
  /** Its place in the manuscript's `pictures`. */
  picture: number;
}

export type Paragraph = TextParagraph | PictureParagraph;

/** Told how far the work is, from 0 to 1. */
export type Progress = (fraction: number) => void;

export interface EpisodeStart {
  /** The episode's first paragraph. */
  index: number;
  /** The paragraph that is the episode's heading, and so not part of its text. */
  headingIndex?: number;
  /** Without one, the heading or else the first words give the title. */
  title?: string;
}

export interface Manuscript {
  kind: 'txt' | 'markdown' | 'docx' | 'hwp' | 'hwpx' | 'epub';
  /** The work's title, when a heading above all the episodes gives one. */
  title?: string;
  paragraphs: Paragraph[];
  starts: EpisodeStart[];
  pictures: { name: string; content: Uint8Array }[];
  /** What the file held and `paragraphs` does not, for a preview to point out. */
  leftOut: { contents: string[]; pictures: number; lostPictures: LostPicture[]; notes: number };
}

export interface Episode {
  title: string;
  document: EpisodeDocument;
}

export interface Book {
  id: string;
  title: string;
  author: string;
  language: Locale;
  description: string;
  modifiedAt: Date;
  /** A hash for the image loader. */
  cover?: string | null;
  episodes: Episode[];
}

/** Gives a stored picture in any format that sharp reads. */
export type ImageLoader = (hash: string) => Promise<Uint8Array | undefined>;
