import { countCharacters, type CharacterCounts } from '#domain/novels/count.ts';
import {
  blockText,
  documentFromText,
  episodeLimits,
  repairBlockIds,
  type Block,
  type ImageBlock,
} from '#domain/novels/document.ts';
import { cleanText, truncate } from '#domain/text.ts';
import { AppError } from '#server/platform/errors.ts';
import { manuscriptLimits, type Episode, type EpisodeStart, type Paragraph } from '../types.ts';

/** What some paragraphs hold. Each line of text counts one character more, for its end, so that sizes add up. */
export interface Size extends CharacterCounts {
  paragraphs: number;
  leaves: number;
  pictures: number;
}

export interface EpisodeOutline extends EpisodeStart, CharacterCounts {
  title: string;
  opening: string;
  /** `splitEpisodes` would refuse it. */
  tooLong: boolean;
}

/** The images store's record of each of a manuscript's pictures, or null for one that it did not take. */
export type StoredPictures = (Pick<ImageBlock, 'hash' | 'width' | 'height'> | null)[];

const openingWords = 30;

export function checkEpisodeCount(count: number): void {
  const max = manuscriptLimits.episodes;
  if (count > max) throw new AppError('files.tooManyEpisodes', { status: 413, params: { max } });
}

function titleOf(paragraphs: Paragraph[], { index, headingIndex, title = '' }: EpisodeStart): string {
  const fit = (text: string, max: number): string =>
    truncate(cleanText(text.slice(0, 1000)).replace(/\s+/g, ' ').trim(), max);
  const heading = paragraphs[headingIndex ?? -1];
  const opening = paragraphs
    .slice(index, index + 10)
    .map(blockText)
    .find((text) => text.trim() !== '');
  return (
    fit(title, episodeLimits.title) ||
    fit(heading ? blockText(heading) : '', episodeLimits.title) ||
    fit(opening ?? '', openingWords) ||
    '…'
  );
}

/** The starts in order, each with a title. Text before the first one becomes an episode too. */
export function withTitles(
  paragraphs: Paragraph[],
  starts: EpisodeStart[],
): (EpisodeStart & { title: string })[] {
  if (starts.some(({ index }) => paragraphs[index] === undefined))
    throw new AppError('files.startOutOfRange');
  const byIndex = new Map([{ index: 0 }, ...starts].map((start: EpisodeStart) => [start.index, start]));
  checkEpisodeCount(byIndex.size);
  return [...byIndex.values()]
    .sort((a, b) => a.index - b.index)
    .map((start) => ({ ...start, title: titleOf(paragraphs, start) }));
}

export function sizeOf(paragraphs: Paragraph[]): Size {
  const texts = paragraphs.filter(({ type }) => type !== 'image');
  return {
    paragraphs: paragraphs.length,
    ...countCharacters(texts.map((text) => `${blockText(text)}\n`).join('')),
    leaves: paragraphs.reduce((sum, { children }) => sum + children.length, 0),
    pictures: paragraphs.length - texts.length,
  };
}

export function addSizes(a: Size, b: Size, sign = 1): Size {
  const sum = { ...a };
  for (const key of Object.keys(sum) as (keyof Size)[]) sum[key] += sign * b[key];
  return sum;
}

function faultOf(title: string, size: Size): AppError | undefined {
  const { characters: max, blocks, leaves, images } = episodeLimits;
  const length = size.withSpaces - 1;
  if (length > max)
    return new AppError('files.episodeTooLong', { status: 413, params: { title, length, max } });
  return size.paragraphs <= blocks && size.leaves <= leaves && size.pictures <= images
    ? undefined
    : new AppError('files.episodeTooManyParts', { status: 413, params: { title, blocks, leaves, images } });
}

export function glimpse(paragraph: Paragraph, length: number): string {
  return truncate(
    blockText(paragraph)
      .trim()
      .slice(0, 2 * length),
    length,
  );
}

/** How many of an episode's first paragraphs `outlineEpisode` needs. */
export function headLength({ index, headingIndex = index }: EpisodeStart): number {
  return headingIndex - index + 10;
}

/** An episode for a preview, from its first paragraphs and the size of them all. One past a limit is marked, so that the author can divide it. */
export function outlineEpisode(start: EpisodeStart, head: Paragraph[], whole: Size): EpisodeOutline {
  const { index, headingIndex = index - 1 } = start;
  const at = headingIndex - index;
  const heading = head[at]?.type === 'image' ? undefined : head[at];
  const size = heading ? addSizes(whole, sizeOf([heading]), -1) : whole;
  const title = titleOf(head, { index: 0, headingIndex: at, title: start.title });
  const first = heading ? at + 1 : 0;
  const opening = head.slice(first, first + 3).map((paragraph) => glimpse(paragraph, 60));
  return {
    index,
    ...(heading && { headingIndex }),
    title,
    withSpaces: Math.max(0, size.withSpaces - 1),
    withoutSpaces: size.withoutSpaces,
    opening: truncate(opening.join(' ').trim(), 60),
    tooLong: faultOf(title, size) !== undefined,
  };
}

export function outlineEpisodes(paragraphs: Paragraph[], starts: EpisodeStart[]): EpisodeOutline[] {
  return withTitles(paragraphs, starts).map((start, at, ordered) => {
    const own = paragraphs.slice(start.index, ordered[at + 1]?.index);
    return outlineEpisode(start, own, sizeOf(own));
  });
}

function blocksOf(paragraph: Paragraph, pictures: StoredPictures): Block[] {
  if (paragraph.type !== 'image') return [{ id: '', ...paragraph }];
  const { picture, ...block } = paragraph;
  const stored = pictures[picture];
  return stored ? [{ id: '', ...block, ...stored }] : [];
}

/** The episodes, with documents that are ready to store. */
export function splitEpisodes(
  paragraphs: Paragraph[],
  starts: EpisodeStart[],
  pictures: StoredPictures = [],
): Episode[] {
  return withTitles(paragraphs, starts).map(({ index, headingIndex, title }, at, ordered) => {
    const body = paragraphs
      .slice(index, ordered[at + 1]?.index)
      .filter((_paragraph, offset) => index + offset !== headingIndex);
    const fault = faultOf(title, sizeOf(body));
    if (fault) throw fault;
    const blocks = body.flatMap((paragraph) => blocksOf(paragraph, pictures));
    return { title, document: blocks.length > 0 ? repairBlockIds(blocks) : documentFromText('') };
  });
}
