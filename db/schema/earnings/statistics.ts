import { date, jsonb, pgTable } from 'drizzle-orm/pg-core';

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
