import { sql } from 'drizzle-orm';
import {
  bigint,
  boolean,
  check,
  index,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  text,
  unique,
  uuid,
} from 'drizzle-orm/pg-core';
import type { Wording } from '#domain/billing/pricing.ts';
import { assets, currencies, entryPoints, tickets } from '#domain/money.ts';
import { moment, oneOf } from '../../columns.ts';
import { users } from '../accounts/accounts.ts';

export const prices = pgTable(
  'prices',
  {
    entryPoint: text({ enum: entryPoints }).primaryKey(),
    ticket: text({ enum: tickets }),
    currency: text({ enum: currencies }).notNull(),
    amount: integer().notNull(),
    /** What it costs in the other currency as well. */
    otherAmount: integer().notNull().default(0),
    confirms: boolean().notNull().default(true),
    offersTopUp: boolean().notNull().default(true),
    message: jsonb().$type<Wording>().notNull().default({ ko: '' }),
  },
  (price) => [
    check('prices_amount', sql`${price.amount} >= 0`),
    check('prices_other_amount', sql`${price.otherAmount} >= 0`),
    check('prices_currency', oneOf(price.currency, currencies)),
  ],
);

const journalKinds = [
  'grant',
  'hold',
  'capture',
  'release',
  'refund',
  'expire',
  'revoke',
  'restore',
] as const;

/** One row for each event that moved money. Triggers refuse to change or delete one. */
export const journal = pgTable(
  'journal',
  {
    id: bigint({ mode: 'number' }).primaryKey().generatedByDefaultAsIdentity(),
    userId: uuid()
      .notNull()
      .references(() => users.id),
    kind: text({ enum: journalKinds }).notNull(),
    /** The entry point of a spend, or the cause of a grant. */
    reason: text().notNull(),
    key: text().notNull(),
    requestHash: text().notNull(),
    holdId: uuid().references(() => holds.id),
    createdAt: moment().notNull(),
  },
  (row) => [
    unique('journal_key').on(row.userId, row.key),
    index('journal_user').on(row.userId, row.id),
    index('journal_hold').on(row.holdId),
    index('journal_spends')
      .on(row.createdAt)
      .where(sql`${row.kind} in ('capture', 'refund')`),
    check('journal_kind', oneOf(row.kind, journalKinds)),
  ],
);

/** A `mock` lot was bought with no real money: from the mock provider, or in a provider's test mode. */
const lotSources = ['bought', 'given', 'mock'] as const;

/** An amount that a user got at one time. `remaining` is moved by a trigger on `entries`, and by nothing else. */
export const lots = pgTable(
  'lots',
  {
    id: bigint({ mode: 'number' }).primaryKey().generatedByDefaultAsIdentity(),
    userId: uuid()
      .notNull()
      .references(() => users.id),
    grantId: bigint({ mode: 'number' })
      .notNull()
      .references(() => journal.id),
    asset: text({ enum: assets }).notNull(),
    source: text({ enum: lotSources }).notNull(),
    amount: integer().notNull(),
    remaining: integer().notNull().default(0),
    /** What the whole lot cost its buyer, on which authors' revenue is earned. */
    paidWon: integer().notNull().default(0),
    expiresAt: moment(),
  },
  (lot) => [
    index('lots_spendable')
      .on(lot.userId, lot.asset)
      .where(sql`${lot.remaining} > 0`),
    index('lots_expiring')
      .on(lot.expiresAt)
      .where(sql`${lot.remaining} > 0 and ${lot.expiresAt} is not null`),
    index('lots_grant').on(lot.grantId),
    check('lots_remaining', sql`${lot.remaining} >= 0 and ${lot.remaining} <= ${lot.amount}`),
    check('lots_asset', oneOf(lot.asset, assets)),
    check('lots_source', oneOf(lot.source, lotSources)),
  ],
);

/** `available` and `held` are the user's. The others are the platform's, and have no balance row to queue on. */
const accounts = ['available', 'held', 'issued', 'spent', 'expired', 'revoked'] as const;

export const entries = pgTable(
  'entries',
  {
    journalId: bigint({ mode: 'number' })
      .notNull()
      .references(() => journal.id),
    lotId: bigint({ mode: 'number' })
      .notNull()
      .references(() => lots.id),
    account: text({ enum: accounts }).notNull(),
    asset: text({ enum: assets }).notNull(),
    amount: integer().notNull(),
  },
  (entry) => [
    primaryKey({ columns: [entry.journalId, entry.lotId, entry.account] }),
    index('entries_lot').on(entry.lotId),
    check('entries_amount', sql`${entry.amount} <> 0`),
    check('entries_account', oneOf(entry.account, accounts)),
  ],
);

const holdStates = ['held', 'captured', 'released'] as const;

/** What a paid action delivered. A repeat of the request gets it again. */
export interface Receipt {
  /** The id of what was made or opened. */
  id: string;
  title: string;
  /** The page that shows it. */
  url: string;
}

/** A reservation of currency, a ticket or a free use, which ends as captured or released. */
export const holds = pgTable(
  'holds',
  {
    id: uuid().primaryKey().defaultRandom(),
    userId: uuid()
      .notNull()
      .references(() => users.id),
    entryPoint: text({ enum: entryPoints }).notNull(),
    requestId: uuid().notNull(),
    requestHash: text().notNull(),
    asset: text({ enum: [...assets, 'free'] }).notNull(),
    amount: integer().notNull(),
    /** Of the other currency, for a price in both. */
    otherAmount: integer().notNull().default(0),
    /** The pool of free uses that this one counts against. */
    freeKey: text(),
    /** How many of that pool's uses it takes. */
    freeUses: integer().notNull().default(1),
    state: text({ enum: holdStates }).notNull().default('held'),
    /** The process doing the work. When it dies, the hold is released without waiting for the deadline. */
    owner: text().notNull(),
    deadline: moment().notNull(),
    receipt: jsonb().$type<Receipt>(),
    /** The error code that a released hold ended with. */
    failure: text(),
    createdAt: moment().notNull(),
  },
  (hold) => [
    unique('holds_request').on(hold.userId, hold.requestId),
    index('holds_open')
      .on(hold.deadline)
      .where(sql`${hold.state} = 'held'`),
    index('holds_free_uses')
      .on(hold.freeKey)
      .where(sql`${hold.freeKey} is not null`),
    check('holds_state', oneOf(hold.state, holdStates)),
    check('holds_amount', sql`${hold.amount} >= 0`),
  ],
);

/** "Don't ask again": a price that the user has accepted for every later use. Any other is asked for anew. */
export const standingQuotes = pgTable(
  'standing_quotes',
  {
    userId: uuid()
      .notNull()
      .references(() => users.id, { onDelete: 'cascade' }),
    entryPoint: text({ enum: entryPoints }).notNull(),
    token: text().notNull(),
  },
  (quote) => [
    primaryKey({ name: 'standing_quotes_price', columns: [quote.userId, quote.entryPoint, quote.token] }),
  ],
);
