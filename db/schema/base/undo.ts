import { index, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { moment } from '../../columns.ts';
import { users } from '../accounts/accounts.ts';

/** What a deletion removed, for the few minutes in which it can be taken back. */
export const undos = pgTable(
  'undos',
  {
    id: uuid().primaryKey().defaultRandom(),
    userId: uuid()
      .notNull()
      .references(() => users.id),
    kind: text().notNull(),
    /** The chat, character or novel that it was removed from. */
    subjectId: uuid().notNull(),
    /** Serialised by V8, which keeps dates as dates, and in base64. */
    saved: text().notNull(),
    expiresAt: moment().notNull(),
  },
  (undo) => [index('undos_user').on(undo.userId, undo.subjectId)],
);
