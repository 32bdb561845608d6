import { boolean, index, integer, jsonb, pgTable, primaryKey, text, uuid } from 'drizzle-orm/pg-core';
import type { Writer } from '#domain/base/drafts.ts';
import type { EpisodeDocument } from '#domain/novels/document.ts';
import { revisionKinds, type LostPicture } from '#domain/novels/vocabulary.ts';
import { moment } from '../../columns.ts';
import { episodes, novels } from './novels.ts';

const content = {
  title: text().notNull(),
  document: jsonb().$type<EpisodeDocument>().notNull(),
  authorNote: text().notNull(),
  /** Counted with spaces. */
  characters: integer().notNull(),
  savedAt: moment().notNull(),
};

/** The text that the author works on. Readers never see it: publishing copies it to `episode_texts`. */
export const episodeDrafts = pgTable('episode_drafts', {
  episodeId: uuid()
    .primaryKey()
    .references(() => episodes.id),
  ...content,
  /** Goes up with each change. A save names the version that it started from. */
  version: integer().notNull().default(1),
  /** The version that `episode_texts` was copied from. */
  publishedVersion: integer(),
  /** A model wrote some of it. Publishing passes this on to the episode and its novel. */
  isAiAssisted: boolean().notNull().default(false),
  /** The site deleted it for being blank, so a save that was still on its way brings it back. */
  isDiscarded: boolean().notNull().default(false),
  writer: jsonb().$type<Writer>(),
  /** The versions that only added blocks at the end, until a save shows that the editor has them. */
  additions: jsonb().$type<{ version: number; blockIds: string[] }[]>().notNull().default([]),
});

export const episodeRevisions = pgTable(
  'episode_revisions',
  {
    id: uuid().primaryKey().defaultRandom(),
    episodeId: uuid()
      .notNull()
      .references(() => episodes.id),
    kind: text({ enum: revisionKinds }).notNull(),
    ...content,
  },
  (revision) => [index('episode_revisions_episode').on(revision.episodeId, revision.savedAt)],
);

/** The pictures that a novel's episodes may use. */
export const novelImages = pgTable(
  'novel_images',
  {
    novelId: uuid()
      .notNull()
      .references(() => novels.id),
    hash: text().notNull(),
    width: integer().notNull(),
    height: integer().notNull(),
    aiGenerated: boolean().notNull().default(false),
    createdAt: moment().notNull(),
  },
  (image) => [
    primaryKey({ columns: [image.novelId, image.hash] }),
    index('novel_images_hash').on(image.hash),
  ],
);

/** One episode of a manuscript's split. */
export interface ImportPart {
  /** Its first paragraph. */
  index: number;
  headingIndex?: number;
  title: string;
  withSpaces: number;
  withoutSpaces: number;
  opening: string;
  tooLong: boolean;
}

/** What some paragraphs hold. Each line of text counts one character more, for its end. */
export interface ImportSize {
  paragraphs: number;
  withSpaces: number;
  withoutSpaces: number;
  leaves: number;
  pictures: number;
}

export interface ImportLeftOut {
  contents: number;
  pictures: number;
  notes: number;
  /** The first of those pictures. */
  lostPictures?: LostPicture[];
}

/** A novel's latest manuscript. Its paragraphs wait in the file store until they are episodes. */
export const manuscriptImports = pgTable('manuscript_imports', {
  id: uuid().primaryKey(),
  novelId: uuid()
    .notNull()
    .unique()
    .references(() => novels.id),
  fileName: text().notNull(),
  status: text({ enum: ['reading', 'failed', 'preview', 'running', 'done'] })
    .notNull()
    .default('preview'),
  parts: jsonb().$type<ImportPart[]>().notNull(),
  /** The stored pieces that hold its paragraphs, in order. Null while they are all in one file. */
  pieces: jsonb().$type<ImportSize[]>(),
  /** Its pictures by their number in the file, and null for each that could not be stored. */
  pictures: jsonb().$type<({ hash: string; width: number; height: number } | null)[]>().notNull().default([]),
  leftOut: jsonb().$type<ImportLeftOut>().notNull(),
  /** How much of the file has been read, from 0 to 100. */
  percent: integer().notNull().default(100),
  /** Why it could not be read. */
  failure: jsonb().$type<{ code: string; params?: Record<string, string | number> }>(),
  /** How many parts are episodes already, which is where an interrupted import goes on. */
  imported: integer().notNull().default(0),
  updatedAt: moment().notNull(),
});
