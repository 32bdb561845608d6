import { sql } from 'drizzle-orm';
import {
  bigint,
  boolean,
  check,
  date,
  index,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  text,
  unique,
  uniqueIndex,
  uuid,
  type AnyPgColumn,
} from 'drizzle-orm/pg-core';
import {
  declines,
  orderFlags,
  orderKinds,
  orderStates,
  providerNames,
  refundCauses,
} from '#domain/billing/orders.ts';
import { discountKinds, payCurrencies, type Wording } from '#domain/billing/pricing.ts';
import type { Product } from '#domain/billing/product.ts';
import { currencies, type Asset } from '#domain/money.ts';
import { moment, oneOf } from '../../columns.ts';
import { users } from '../accounts/accounts.ts';
import { journal } from './wallet.ts';

/** The provider's own price for a package, in its live mode and its test mode. Empty is none. */
const priceIds = { priceId: text().notNull().default(''), testPriceId: text().notNull().default('') };

export const packages = pgTable('packages', {
  id: uuid().primaryKey().defaultRandom(),
  name: jsonb().$type<Wording>().notNull().default({ ko: '' }),
  ...priceIds,
  asset: text({ enum: currencies }).notNull(),
  baseAmount: integer().notNull(),
  bonusAmount: integer().notNull(),
  cashBonusAmount: integer().notNull(),
  bonusHours: integer().notNull(),
  priceWon: integer().notNull(),
  priceCents: integer().notNull(),
  popular: boolean().notNull(),
  best: boolean().notNull(),
  isActive: boolean().notNull(),
  displayOrder: integer().notNull(),
});

/** A kind of coupon. It never changes, since users hold copies of it. */
export const coupons = pgTable('coupons', {
  id: uuid().primaryKey().defaultRandom(),
  name: jsonb().$type<Wording>().notNull(),
  /** Why its holders got it. They see this, and the description. */
  reason: jsonb().$type<Wording>().notNull().default({ ko: '' }),
  description: jsonb().$type<Wording>().notNull().default({ ko: '' }),
  kind: text({ enum: discountKinds }).notNull(),
  value: integer().notNull(),
  createdAt: moment().notNull(),
});

export const specialPackages = pgTable(
  'special_packages',
  {
    id: uuid().primaryKey().defaultRandom(),
    name: jsonb().$type<Wording>().notNull(),
    description: jsonb().$type<Wording>().notNull(),
    ...priceIds,
    tags: text().array().notNull(),
    priceWon: integer().notNull(),
    priceCents: integer().notNull(),
    contents: jsonb().$type<Partial<Record<Asset, number>>>().notNull(),
    couponId: uuid().references(() => coupons.id),
    couponDays: integer().notNull(),
    /** Null is unlimited. */
    stock: integer(),
    soldCount: integer().notNull().default(0),
    oneTime: boolean().notNull(),
    startsAt: moment(),
    endsAt: moment(),
    isActive: boolean().notNull(),
    displayOrder: integer().notNull(),
  },
  (row) => [
    check(
      'special_packages_stock',
      sql`${row.soldCount} between 0 and coalesce(${row.stock}, ${row.soldCount})`,
    ),
  ],
);

const couponStates = ['available', 'held', 'used', 'revoked'] as const;

export const userCoupons = pgTable(
  'user_coupons',
  {
    id: uuid().primaryKey().defaultRandom(),
    userId: uuid()
      .notNull()
      .references(() => users.id),
    couponId: uuid()
      .notNull()
      .references(() => coupons.id),
    /** The order or the admin's request that gave it, so that neither gives twice. */
    sourceId: uuid().notNull(),
    /** The last day on which it works, in the site's time zone. */
    expiresOn: date().notNull(),
    state: text({ enum: couponStates }).notNull().default('available'),
    /** The order that holds it or used it. */
    orderId: uuid().references((): AnyPgColumn => orders.id),
  },
  (row) => [
    unique('user_coupons_source').on(row.userId, row.sourceId),
    check('user_coupons_state', oneOf(row.state, couponStates)),
  ],
);

export const orders = pgTable(
  'orders',
  {
    id: uuid().primaryKey().defaultRandom(),
    userId: uuid()
      .notNull()
      .references(() => users.id),
    requestId: uuid().notNull(),
    /** What was asked for, so that a request id cannot be reused for something else. */
    request: text().notNull(),
    kind: text({ enum: orderKinds }).notNull(),
    product: jsonb().$type<Product>().notNull(),
    /** Charged to the saved card while its owner is away. */
    automatic: boolean().notNull().default(false),
    userCouponId: uuid().references(() => userCoupons.id),
    currency: text({ enum: payCurrencies }).notNull(),
    listAmount: integer().notNull(),
    discount: integer().notNull(),
    waived: integer().notNull(),
    amount: integer().notNull(),
    state: text({ enum: orderStates }).notNull().default('pending'),
    provider: text({ enum: providerNames }).notNull(),
    /** No real money moves. Null where the provider's mode was not recorded. */
    isTest: boolean(),
    customerId: text(),
    /** Stored before anyone can pay, so that every charge has an order. */
    paymentId: text().unique(),
    decline: text({ enum: declines }),
    /** A card's brand and last four digits, or `bank`. */
    paidWith: text(),
    invoiceNumber: text().unique(),
    serial: bigint({ mode: 'number' }).notNull().generatedAlwaysAsIdentity(),
    grantId: bigint({ mode: 'number' })
      .unique()
      .references(() => journal.id),
    periodStart: moment(),
    periodEnd: moment(),
    refundCause: text({ enum: refundCauses }),
    refundedAmount: integer().notNull().default(0),
    /** What a refund or dispute could not take back, because it had been used. */
    shortfall: jsonb().$type<Partial<Record<Asset | 'coupon', number>>>(),
    flag: text({ enum: orderFlags }),
    /** A dispute holds the money. If it is won, the order goes back to where it stood. */
    disputed: boolean().notNull().default(false),
    createdAt: moment().notNull(),
    expiresAt: moment().notNull(),
    paidAt: moment(),
    refundedAt: moment(),
  },
  (order) => [
    unique('orders_request').on(order.userId, order.requestId),
    index('orders_user').on(order.userId, order.createdAt, order.id),
    index('orders_time').on(order.createdAt, order.id),
    index('orders_paid').on(order.paidAt),
    index('orders_unsettled')
      .on(order.state)
      .where(sql`${order.state} in ('pending', 'refunding')`),
    index('orders_flagged')
      .on(order.flag)
      .where(sql`${order.flag} is not null`),
    uniqueIndex('orders_one_plan_checkout')
      .on(order.userId)
      .where(sql`${order.state} = 'pending' and ${order.kind} in ('subscribe', 'upgrade', 'renewal')`),
    check('orders_state', oneOf(order.state, orderStates)),
    check(
      'orders_amount',
      sql`${order.amount} >= 0 and ${order.amount} = ${order.listAmount} - ${order.discount} - ${order.waived}`,
    ),
  ],
);

/** Who a user is at a provider, and their saved card. Card numbers never reach us. */
export const payers = pgTable(
  'payers',
  {
    userId: uuid()
      .notNull()
      .references(() => users.id, { onDelete: 'cascade' }),
    provider: text({ enum: providerNames }).notNull(),
    /** A customer exists in one of a provider's modes. Null where that was not recorded. */
    isTest: boolean(),
    customerId: text().notNull(),
    /** `sealed` is a billing key, which only the site's secret key opens. */
    card: jsonb().$type<{ id: string; label: string; sealed?: string }>(),
  },
  (payer) => [primaryKey({ columns: [payer.userId, payer.provider] })],
);

/** The webhook events that have been dealt with. */
export const paymentEvents = pgTable('payment_events', {
  id: text().primaryKey(),
  receivedAt: moment().notNull(),
});

/** The mock provider's own books, which outlive a restart as a real provider's do. */
export const mockPayments = pgTable('mock_payments', {
  id: text().primaryKey(),
  payment: jsonb().notNull(),
});

/** What the site has asked Toss to charge for each order, written before it asks. */
export const tossPayments = pgTable('toss_payments', {
  id: text().primaryKey(),
  payment: jsonb().notNull(),
});
