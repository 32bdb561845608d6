import { pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { novels } from '../novels/novels.ts';

/** What an author keeps for the model to follow. Readers see neither. */
export const writingNotes = pgTable('writing_notes', {
  novelId: uuid()
    .primaryKey()
    .references(() => novels.id),
  /** The coming episodes, one to a line. */
  outline: text().notNull().default(''),
  /** A description of the author's own prose. */
  style: text().notNull().default(''),
});
