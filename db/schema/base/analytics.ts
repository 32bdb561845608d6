import { bigint, index, jsonb, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { moment } from '../../columns.ts';
import { users } from '../accounts/accounts.ts';

export const analyticsEvents = pgTable(
  'analytics_events',
  {
    id: bigint({ mode: 'number' }).primaryKey().generatedAlwaysAsIdentity(),
    name: text().notNull(),
    userId: uuid().references(() => users.id, { onDelete: 'set null' }),
    /** Ids, flags and figures. Never what a user typed. */
    properties: jsonb().$type<Record<string, string | number | boolean | null>>().notNull(),
    createdAt: moment().notNull(),
  },
  (event) => [index('analytics_events_time').on(event.createdAt)],
);
