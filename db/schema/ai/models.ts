import { sql } from 'drizzle-orm';
import { bigint, boolean, date, index, integer, pgTable, primaryKey, text, uuid } from 'drizzle-orm/pg-core';
import { moment } from '../../columns.ts';
import { users } from '../accounts/accounts.ts';

/** Every attempt at a model, whatever came of it. It holds no prompt and no answer. */
export const modelCalls = pgTable(
  'model_calls',
  {
    id: bigint({ mode: 'number' }).primaryKey().generatedByDefaultAsIdentity(),
    userId: uuid()
      .notNull()
      .references(() => users.id),
    purpose: text().notNull(),
    provider: text().notNull(),
    model: text().notNull(),
    inputTokens: integer().notNull(),
    outputTokens: integer().notNull(),
    cacheReadTokens: integer().notNull(),
    cacheWriteTokens: integer().notNull(),
    /** Millionths of a US dollar. */
    costMicros: integer().notNull(),
    durationMs: integer().notNull(),
    outcome: text().notNull(),
    createdAt: moment().notNull(),
  },
  (call) => [
    index('model_calls_time').on(call.createdAt),
    index('model_calls_chats')
      .on(call.userId, call.createdAt)
      .where(sql`${call.purpose} = 'chat-turn'`),
  ],
);

/** Running totals of `model_calls`, so that checking a cap reads three rows. */
export const modelSpend = pgTable(
  'model_spend',
  {
    day: date().notNull(),
    /** A user's id, `site`, or `unpaid` for the part of the site's that nobody paid for. */
    scope: text().notNull(),
    costMicros: bigint({ mode: 'number' }).notNull(),
  },
  (spend) => [primaryKey({ columns: [spend.day, spend.scope] })],
);

/** What work that has been let in is still expected to cost. It counts against the caps as if it were spent. */
export const modelReservations = pgTable(
  'model_reservations',
  {
    /** For an action with a price, its hold's. */
    id: uuid().primaryKey(),
    userId: uuid()
      .notNull()
      .references(() => users.id),
    isPaid: boolean().notNull(),
    costMicros: bigint({ mode: 'number' }).notNull(),
    expiresAt: moment().notNull(),
  },
  (reservation) => [index('model_reservations_live').on(reservation.expiresAt)],
);

export const freeCalls = pgTable(
  'free_calls',
  {
    userId: uuid()
      .notNull()
      .references(() => users.id),
    day: date().notNull(),
    count: integer().notNull(),
  },
  (calls) => [primaryKey({ columns: [calls.userId, calls.day] })],
);
