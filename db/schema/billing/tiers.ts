import { sql } from 'drizzle-orm';
import { boolean, check, integer, jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import type { Wording } from '#domain/billing/pricing.ts';
import { modelProviders } from '#domain/tiers.ts';
import { oneOf } from '../../columns.ts';

/** The models that a chat can choose from. Keys and addresses are settings, and are never stored. */
export const modelTiers = pgTable(
  'model_tiers',
  {
    id: text().primaryKey(),
    name: jsonb().$type<Wording>().notNull(),
    /** Null, with `model`, where Basic follows the fast model's setting, or Premium the main one's. */
    provider: text({ enum: modelProviders }),
    model: text(),
    /** What the model costs us, in US dollars for a million tokens. Null leaves it to the provider's settings. */
    rates: jsonb().$type<{ input: number; output: number }>(),
    /** Null for Premium, whose short reply is the `chat-turn` price itself. */
    short: integer(),
    medium: integer().notNull(),
    long: integer().notNull(),
    step: integer().notNull(),
    isActive: boolean().notNull().default(true),
    displayOrder: integer().notNull(),
  },
  (tier) => [
    check('model_tiers_provider', oneOf(tier.provider, modelProviders)),
    check('model_tiers_model', sql`(${tier.provider} is null) = (${tier.model} is null)`),
    check('model_tiers_prices', sql`least(${tier.short}, ${tier.medium}, ${tier.long}, ${tier.step}) >= 0`),
  ],
);
