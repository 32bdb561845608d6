import { boolean, index, integer, jsonb, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { moment } from '../../columns.ts';
import { users } from '../accounts/accounts.ts';
import { characters } from '../characters/characters.ts';

/** A chat's file on its way in. The chat gets this id, and exists only once all of it does. */
export const chatImports = pgTable(
  'chat_imports',
  {
    id: uuid().primaryKey().defaultRandom(),
    userId: uuid()
      .notNull()
      .references(() => users.id),
    characterId: uuid()
      .notNull()
      .references(() => characters.id),
    fileName: text().notNull(),
    bytes: integer().notNull(),
    skipRefused: boolean().notNull(),
    status: text({ enum: ['running', 'done', 'failed', 'cancelled'] }).notNull(),
    percent: integer().notNull().default(0),
    imported: integer().notNull().default(0),
    /** Texts that broke the safety rules, and were left out at the member's wish. */
    skipped: integer().notNull().default(0),
    failure: jsonb().$type<{ code: string; params?: Record<string, string | number> }>(),
    createdAt: moment().notNull(),
    updatedAt: moment().notNull(),
  },
  (row) => [index('chat_imports_user').on(row.userId, row.createdAt)],
);
