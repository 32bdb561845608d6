import { date, integer, jsonb, pgTable } from 'drizzle-orm/pg-core';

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

/** How many of those who signed up on the day `joinedOn` took a step. */
export interface Step {
  step: 'joined' | 'chatted' | 'paid' | 'paidOrTried' | 'returned';
  joinedOn: string;
  value: number;
}

/** The steps that new members took on each day that is over. They name no member. */
export const dailySteps = pgTable('daily_steps', {
  day: date().primaryKey(),
  steps: jsonb().$type<Step[]>().notNull(),
});

/** How many browsers came for the first time on each day. */
export const newVisitors = pgTable('new_visitors', {
  day: date().primaryKey(),
  count: integer().notNull(),
});
