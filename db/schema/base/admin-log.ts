import { index, jsonb, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { moment } from '../../columns.ts';
import { users } from '../accounts/accounts.ts';

export const adminLog = pgTable(
  'admin_log',
  {
    id: uuid().primaryKey().defaultRandom(),
    actorId: uuid()
      .notNull()
      .references(() => users.id),
    /** Such as `price.update`. */
    action: text().notNull(),
    /** The id of what was changed. */
    target: text().notNull(),
    /** The new values and the reason. Ids and figures only, never an email or a phone number. */
    detail: jsonb().$type<object>().notNull(),
    createdAt: moment().notNull(),
  },
  (row) => [index('admin_log_time').on(row.createdAt, row.id)],
);
