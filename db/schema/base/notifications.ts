import { sql } from 'drizzle-orm';
import { boolean, index, jsonb, pgTable, text, unique, uuid } from 'drizzle-orm/pg-core';
import { moment } from '../../columns.ts';
import { users } from '../accounts/accounts.ts';

export const notifications = pgTable(
  'notifications',
  {
    id: uuid().primaryKey().defaultRandom(),
    userId: uuid()
      .notNull()
      .references(() => users.id, { onDelete: 'cascade' }),
    /** Names its texts, which are written in the reader's language when they are read. */
    kind: text().notNull(),
    /** With the kind, names what it is about. The same one is never sent to a user twice. */
    subject: text().notNull(),
    params: jsonb().$type<Record<string, string | number>>().notNull(),
    url: text(),
    isImportant: boolean().notNull().default(false),
    readAt: moment(),
    createdAt: moment().notNull(),
  },
  (row) => [
    unique('notifications_once').on(row.kind, row.subject, row.userId),
    index('notifications_user').on(row.userId, row.createdAt, row.id),
    index('notifications_unread')
      .on(row.userId)
      .where(sql`${row.readAt} is null`),
    index('notifications_age').on(row.createdAt),
  ],
);

export const announcements = pgTable('announcements', {
  id: uuid().primaryKey().defaultRandom(),
  title: text().notNull(),
  message: text().notNull(),
  isImportant: boolean().notNull(),
  createdAt: moment().notNull(),
});
