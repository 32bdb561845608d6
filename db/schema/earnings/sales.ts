import { sql } from 'drizzle-orm';
import {
  bigint,
  boolean,
  check,
  date,
  index,
  integer,
  pgTable,
  text,
  unique,
  uniqueIndex,
  uuid,
} from 'drizzle-orm/pg-core';
import { earningSources, settlementStatuses } from '#domain/earnings/settlement.ts';
import { planTiers } from '#domain/money.ts';
import { moment, oneOf } from '../../columns.ts';
import { users } from '../accounts/accounts.ts';
import { holds } from '../billing/wallet.ts';
import { characters } from '../characters/characters.ts';
import { episodes, novels } from '../novels/novels.ts';
import { tips } from './tips.ts';

export const purchases = pgTable(
  'purchases',
  {
    id: uuid().primaryKey().defaultRandom(),
    userId: uuid()
      .notNull()
      .references(() => users.id),
    episodeId: uuid()
      .notNull()
      .references(() => episodes.id),
    holdId: uuid()
      .notNull()
      .unique()
      .references(() => holds.id),
    /** In cash. */
    price: integer().notNull(),
    createdAt: moment().notNull(),
    refundedAt: moment(),
  },
  (purchase) => [
    uniqueIndex('purchases_owned')
      .on(purchase.userId, purchase.episodeId)
      .where(sql`${purchase.refundedAt} is null`),
    index('purchases_user').on(purchase.userId, purchase.createdAt, purchase.id),
    index('purchases_episode').on(purchase.episodeId, purchase.createdAt, purchase.id),
    index('purchases_newest').on(purchase.createdAt, purchase.id),
  ],
);

const settlementKinds = ['sale', 'reversal'] as const;

/**
 * What an author earned by a sale or a tip, or a creator by a day's turns, with everything as it was then. The buyer's email is looked up when needed,
 * so that deleting an account leaves only its id here.
 */
export const settlements = pgTable(
  'settlements',
  {
    id: uuid().primaryKey().defaultRandom(),
    /** A day's royalties are summed into one row, which has no purchase, purchaser or episode. */
    source: text({ enum: earningSources }).notNull().default('episode'),
    purchaseId: uuid().references(() => purchases.id),
    tipId: uuid().references(() => tips.id),
    /** A reversal takes back, in negative amounts, a sale or a tip that was refunded after its month was closed. */
    kind: text({ enum: settlementKinds }).notNull(),
    authorId: uuid()
      .notNull()
      .references(() => users.id),
    purchaserId: uuid().references(() => users.id),
    characterId: uuid().references(() => characters.id),
    characterName: text().notNull().default(''),
    novelId: uuid().references(() => novels.id),
    novelTitle: text().notNull(),
    episodeId: uuid().references(() => episodes.id),
    episodeNumber: integer(),
    /** Null in a sale from before episodes had labels. */
    episodeLabel: text(),
    episodeTitle: text().notNull(),
    cashAmount: integer().notNull(),
    /** The won that were paid for that cash. The fee and the revenue are in won too. */
    originalAmount: integer().notNull(),
    /** The part of `originalAmount` that was mock money, in a row that had been paid out before such money was marked. */
    mockAmount: integer().notNull().default(0),
    sharePercent: integer().notNull(),
    platformFee: integer().notNull(),
    authorRevenue: integer().notNull(),
    authorPlanTier: text({ enum: planTiers }).notNull(),
    status: text({ enum: settlementStatuses }).notNull(),
    purchasedAt: moment().notNull(),
    confirmedAt: moment(),
    settledAt: moment(),
    paidAt: moment(),
    cancelledAt: moment(),
    cancelReason: text(),
    /** The month, as YYYY-MM, whose closing settled it. */
    month: text(),
    /** It is settled by the first closing of a month that ends after this, and finds it confirmed. */
    createdAt: moment().notNull(),
    updatedAt: moment().notNull(),
  },
  (row) => [
    unique('settlements_purchase').on(row.purchaseId, row.kind),
    unique('settlements_tip').on(row.tipId, row.kind),
    index('settlements_author').on(row.authorId, row.createdAt, row.id),
    index('settlements_newest').on(row.createdAt, row.id),
    index('settlements_month').on(row.month, row.authorId),
    index('settlements_pending')
      .on(row.purchasedAt)
      .where(sql`${row.status} = 'pending'`),
    check(
      'settlements_sale',
      sql`${row.source} <> 'episode' or num_nulls(${row.purchaseId}, ${row.purchaserId}, ${row.novelId}, ${row.episodeId}, ${row.episodeNumber}) = 0`,
    ),
    check('settlements_kind', oneOf(row.kind, settlementKinds)),
    check('settlements_status', oneOf(row.status, settlementStatuses)),
    check('settlements_closed', sql`(${row.month} is not null) = (${row.status} in ('settled', 'paid'))`),
    check('settlements_split', sql`${row.platformFee} + ${row.authorRevenue} = ${row.originalAmount}`),
  ],
);

/**
 * Each day's sums of `settlements`, whose triggers add a row here for every change. No sale updates a sum, so none
 * waits for another, and a schedule folds the rows together. There are no foreign keys, which would lock members' rows.
 */
export const settlementSums = pgTable(
  'settlement_sums',
  {
    /** These three are null in the sums of the whole site. */
    authorId: uuid(),
    novelId: uuid(),
    source: text({ enum: earningSources }),
    /** On which the rows were written, in the zone that `summedZone` names. */
    day: date().notNull(),
    status: text({ enum: settlementStatuses }).notNull(),
    month: text(),
    count: integer().notNull(),
    revenue: bigint({ mode: 'number' }).notNull(),
    isFolded: boolean().notNull().default(false),
  },
  (sum) => [
    index('settlement_sums_author').on(sum.authorId, sum.day),
    index('settlement_sums_day').on(sum.day),
    index('settlement_sums_unfolded')
      .on(sum.day)
      .where(sql`not ${sum.isFolded}`),
  ],
);

/** One row, since a trigger cannot read the site's settings. */
export const summedZone = pgTable('summed_zone', { timeZone: text().primaryKey() });
