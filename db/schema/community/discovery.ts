import { integer, pgTable, primaryKey, text, uuid } from 'drizzle-orm/pg-core';
import type { CharacterTag } from '#domain/characters/tags.ts';
import { rankingLists, workKinds } from '#domain/community/discovery.ts';
import type { Genre } from '#domain/novels/vocabulary.ts';
import { moment } from '../../columns.ts';
import { users } from '../accounts/accounts.ts';

/** A whole list is one row, so a page never sees half of a count. Its works may since have left public view. */
export const rankings = pgTable(
  'rankings',
  {
    kind: text({ enum: workKinds }).notNull(),
    list: text({ enum: rankingLists }).notNull(),
    /** A tag or a genre, or empty for all. */
    topic: text().notNull(),
    /** Best first. The two counts are in the same order. */
    workIds: uuid().array().notNull(),
    members: integer().array().notNull(),
    finishers: integer().array().notNull(),
    countedAt: moment().notNull(),
  },
  (row) => [primaryKey({ columns: [row.kind, row.list, row.topic] })],
);

export const similarWorks = pgTable('similar_works', {
  /** A character or a novel. */
  workId: uuid().primaryKey(),
  /** Most alike first. */
  similarIds: uuid().array().notNull(),
});

/** A member who skipped the question has a row with nothing chosen. */
export const tastes = pgTable('tastes', {
  userId: uuid()
    .primaryKey()
    .references(() => users.id, { onDelete: 'cascade' }),
  tags: text().array().$type<CharacterTag[]>().notNull(),
  genres: text().array().$type<Genre[]>().notNull(),
});
