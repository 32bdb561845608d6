import { boolean, date, jsonb, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import type { Asset } from '#domain/money.ts';
import { moment } from '../../columns.ts';

/** A reward that has been given. One key names the account, and another a keyed hash of its email, phone or person, which outlives it. */
export const rewardClaims = pgTable('reward_claims', {
  key: text().primaryKey(),
  /** When it can be forgotten, for a reward that is over. */
  keepUntil: moment(),
});

export const campaigns = pgTable('campaigns', {
  id: uuid().primaryKey().defaultRandom(),
  name: text().notNull(),
  items: jsonb().$type<{ asset: Asset; amount: number; expiresInHours: number | null }[]>().notNull(),
  /** Both days are included, in the site's time zone. */
  startsOn: date().notNull(),
  endsOn: date().notNull(),
  isActive: boolean().notNull().default(true),
  createdAt: moment().notNull(),
});
