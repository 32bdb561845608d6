import { bigint, date, index, jsonb, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { moment } from '../columns.ts';
import { users } from './accounts.ts';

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

/** One thing that was counted on a day, such as the calls of one purpose. */
export interface Figure {
  metric: 'signUps' | 'activeUsers' | 'events' | 'calls' | 'costMicros' | 'spentWon';
  key: string;
  value: number;
}

/** The site's figures for each day that is over, so that no day is counted twice. They name no member. */
export const dailyFigures = pgTable('daily_figures', {
  day: date().primaryKey(),
  figures: jsonb().$type<Figure[]>().notNull(),
});
