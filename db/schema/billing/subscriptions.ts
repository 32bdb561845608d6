import { sql } from 'drizzle-orm';
import { boolean, check, index, integer, jsonb, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { declines } from '#domain/billing/orders.ts';
import { subscriptionStates } from '#domain/billing/periods.ts';
import { planTiers } from '#domain/money.ts';
import { moment, oneOf } from '../../columns.ts';
import { users } from '../accounts/accounts.ts';
import { plans } from './plans.ts';

/** A user's latest paid plan. The free plan needs no row. */
export const subscriptions = pgTable(
  'subscriptions',
  {
    userId: uuid()
      .primaryKey()
      .references(() => users.id, { onDelete: 'cascade' }),
    tier: text({ enum: planTiers })
      .notNull()
      .references(() => plans.tier),
    /** The price that the user agreed to. A later change to the plan reaches it only through `priceChange`. */
    monthlyWon: integer().notNull(),
    /** A price that the user has been told of, for the months that start at `from` or later. */
    priceChange: jsonb().$type<{ monthlyWon: number; from: string }>(),
    state: text({ enum: subscriptionStates }).notNull(),
    cancelAtPeriodEnd: boolean().notNull(),
    /** Gives the day of the month on which it renews. */
    anchor: moment().notNull(),
    periodStart: moment().notNull(),
    periodEnd: moment().notNull(),
    /** The end of the period, or the next try after a failed payment. */
    dueAt: moment().notNull(),
    failures: integer().notNull(),
    decline: text({ enum: declines }),
  },
  (row) => [
    index('subscriptions_due')
      .on(row.dueAt)
      .where(sql`${row.state} in ('active', 'pastDue')`),
    check('subscriptions_state', oneOf(row.state, subscriptionStates)),
  ],
);
