import { sql } from 'drizzle-orm';
import { boolean, check, integer, pgTable, text } from 'drizzle-orm/pg-core';
import { planTiers } from '#domain/money.ts';
import { oneOf } from '../../columns.ts';

export const plans = pgTable(
  'plans',
  {
    tier: text({ enum: planTiers }).primaryKey(),
    monthlyWon: integer().notNull(),
    /** The price also reaches current subscribers, once they have been told. */
    repricesSubscribers: boolean().notNull().default(false),
    /** Null is unlimited. */
    activeCharacters: integer(),
    favourites: integer().notNull(),
    freeTurns: integer().notNull(),
    authorSharePercent: integer().notNull(),
  },
  (plan) => [
    check('plans_tier', oneOf(plan.tier, planTiers)),
    check('plans_share', sql`${plan.authorSharePercent} between 0 and 100`),
  ],
);
