import { index, integer, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { illustrationUses } from '#domain/novels/ai-writing.ts';
import { moment } from '../../columns.ts';
import { generations } from '../ai/generations.ts';
import { novels } from '../novels/novels.ts';

// Each row is the product of the generation with the same id, which keeps what the author asked for.
const product = {
  id: uuid()
    .primaryKey()
    .references(() => generations.id, { onDelete: 'cascade' }),
};

/** What the model wrote, as it wrote it. The author edits a copy, in the episode's draft. */
export const aiEpisodes = pgTable('ai_episodes', {
  ...product,
  prompt: text().notNull(),
  title: text().notNull().default(''),
  /** Grows while it is being written. */
  text: text().notNull().default(''),
  /** The version of the draft that took the text. */
  draftVersion: integer(),
});

/** Every suggestion: for the editor, an outline or a style. */
export const enhancements = pgTable('enhancements', { ...product, text: text().notNull() });

export const illustrations = pgTable(
  'illustrations',
  {
    ...product,
    novelId: uuid()
      .notNull()
      .references(() => novels.id),
    use: text({ enum: illustrationUses }).notNull(),
    hash: text().notNull(),
    width: integer().notNull(),
    height: integer().notNull(),
    /** The characters' names when it was drawn. */
    names: text().array().notNull(),
    createdAt: moment().notNull(),
  },
  (picture) => [index('illustrations_novel').on(picture.novelId, picture.use, picture.createdAt, picture.id)],
);
