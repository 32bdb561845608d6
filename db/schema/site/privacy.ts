import { pgTable, uuid } from 'drizzle-orm/pg-core';
import { moment } from '../../columns.ts';
import { users } from '../accounts/accounts.ts';

/** What is left to do for a deleted account, outside the transaction that deleted it. */
export const erasures = pgTable('erasures', {
  userId: uuid()
    .primaryKey()
    .references(() => users.id),
  deletedAt: moment().notNull(),
});
