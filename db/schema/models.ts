import { bigint, date, index, integer, pgTable, primaryKey, text, uuid } from 'drizzle-orm/pg-core';
import { moment } from '../columns.ts';
import { users } from './accounts.ts';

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
  (call) => [index('model_calls_time').on(call.createdAt)],
);

/** Running totals of `model_calls`, so that checking a cap reads two rows. */
export const modelSpend = pgTable(
  'model_spend',
  {
    day: date().notNull(),
    /** A user's id, or `site`. */
    scope: text().notNull(),
    costMicros: bigint({ mode: 'number' }).notNull(),
  },
  (spend) => [primaryKey({ columns: [spend.day, spend.scope] })],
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
