import { sql } from 'drizzle-orm';
import { bigint, check, index, integer, pgTable, text, unique, uuid } from 'drizzle-orm/pg-core';
import { statementStates } from '#domain/earnings/settlement.ts';
import { moment, oneOf } from '../../columns.ts';
import { users } from '../accounts/accounts.ts';

export const closedMonths = pgTable('closed_months', {
  /** YYYY-MM in the site's time zone. */
  month: text().primaryKey(),
  closedAt: moment().notNull(),
});

/** What one closing gave one author, in won. Its amounts never change. */
export const statements = pgTable(
  'statements',
  {
    id: uuid().primaryKey().defaultRandom(),
    month: text()
      .notNull()
      .references(() => closedMonths.month),
    authorId: uuid()
      .notNull()
      .references(() => users.id),
    rowCount: integer().notNull(),
    originalAmount: bigint({ mode: 'number' }).notNull(),
    platformFee: bigint({ mode: 'number' }).notNull(),
    authorRevenue: bigint({ mode: 'number' }).notNull(),
    /** The balance of the author's previous statement, when that was below zero. */
    carriedIn: bigint({ mode: 'number' }).notNull(),
    incomeTax: bigint({ mode: 'number' }).notNull(),
    localTax: bigint({ mode: 'number' }).notNull(),
    netAmount: bigint({ mode: 'number' }).notNull(),
    state: text({ enum: statementStates }).notNull(),
    /** The sealed account that an admin was shown for the transfer. */
    payee: text(),
    transferReference: text(),
    paidAt: moment(),
    createdAt: moment().notNull(),
  },
  (row) => [
    unique('statements_author').on(row.authorId, row.month),
    index('statements_month').on(row.month, row.createdAt, row.id),
    check('statements_state', oneOf(row.state, statementStates)),
    check('statements_paid', sql`(${row.state} = 'paid') = (${row.paidAt} is not null)`),
  ],
);

export const payoutAccounts = pgTable('payout_accounts', {
  userId: uuid()
    .primaryKey()
    .references(() => users.id),
  /** The bank, the number and the holder, sealed together with the user's id. */
  sealed: text().notNull(),
  updatedAt: moment().notNull(),
});

/** An author who left without payout details, and so gave up what was unpaid. */
export const waivers = pgTable('waivers', {
  authorId: uuid()
    .primaryKey()
    .references(() => users.id),
  won: bigint({ mode: 'number' }).notNull(),
  /** Null where the day was not recorded. */
  waivedAt: moment(),
});
