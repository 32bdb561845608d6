import { sql } from 'drizzle-orm';
import { boolean, index, integer, pgTable, primaryKey, text, unique, uuid } from 'drizzle-orm/pg-core';
import { moment } from '../../columns.ts';

/** A message or passage that can be recalled. Its text stays with the feature that owns it. */
export const recallItems = pgTable(
  'recall_items',
  {
    /** A conversation or a novel. */
    scope: uuid().notNull(),
    position: integer().notNull(),
    id: uuid().notNull(),
    speaker: text().notNull(),
    at: moment().notNull(),
    /** How many terms the text has. */
    length: integer().notNull(),
    /** The text holds a question, so the next item probably answers it. */
    asks: boolean().notNull(),
    /** Names the item's postings, so that removing them needs no second index. */
    terms: text().array().notNull(),
    /** Its terms follow an earlier release's rules, and its owner will index it again. A migration sets it when they change. */
    stale: boolean().notNull().default(true),
  },
  (item) => [
    primaryKey({ columns: [item.scope, item.position] }),
    unique('recall_items_id').on(item.id, item.scope),
    index('recall_items_stale')
      .on(item.scope, item.position)
      .where(sql`${item.stale}`),
  ],
);

/** The inverted index. A B-tree, because GIN cannot stop after a term's newest entries in one scope. */
export const recallPostings = pgTable(
  'recall_postings',
  {
    scope: uuid().notNull(),
    position: integer().notNull(),
    term: text().notNull(),
  },
  (posting) => [primaryKey({ columns: [posting.scope, posting.term, posting.position] })],
);
