import { sql } from 'drizzle-orm';
import { boolean, date, index, integer, pgTable, primaryKey, text, uuid } from 'drizzle-orm/pg-core';
import { royaltySources } from '#domain/earnings/settlement.ts';
import { moment } from '../../columns.ts';
import { users } from '../accounts/accounts.ts';
import { holds } from '../billing/wallet.ts';
import { characters } from '../characters/characters.ts';
import { novels } from '../novels/novels.ts';
import { settlements } from './sales.ts';

/**
 * A paid reply that earns a royalty, or its refund in negative amounts. Each is a row of its own, so that a popular
 * character's turns do not queue on one sum.
 */
export const royaltyTurns = pgTable(
  'royalty_turns',
  {
    holdId: uuid()
      .notNull()
      .references(() => holds.id),
    isRefund: boolean().notNull().default(false),
    payeeId: uuid()
      .notNull()
      .references(() => users.id),
    source: text({ enum: royaltySources }).notNull(),
    /** One of these two, by its source. */
    characterId: uuid().references(() => characters.id),
    novelId: uuid().references(() => novels.id),
    cash: integer().notNull(),
    won: integer().notNull(),
    percent: integer().notNull(),
    day: date().notNull(),
    createdAt: moment().notNull(),
    /** Null until its day has been summed. */
    settlementId: uuid().references(() => settlements.id),
  },
  (turn) => [
    primaryKey({ columns: [turn.holdId, turn.isRefund] }),
    index('royalty_turns_open')
      .on(turn.payeeId, turn.day)
      .where(sql`${turn.settlementId} is null`),
  ],
);
