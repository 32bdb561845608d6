import { integer, jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import { moment } from '../columns.ts';

export const rateLimits = pgTable('rate_limits', {
  key: text().primaryKey(),
  hits: integer().notNull(),
  resetsAt: moment().notNull(),
});

/** Figures that an admin has changed. A key with no row has its default. */
export const siteSettings = pgTable('site_settings', {
  key: text().primaryKey(),
  value: jsonb().$type<{ value: unknown }>().notNull(),
});

/** What each create answered, under a keyed hash of who asked for what, so that a repeat makes nothing new. */
export const answeredRequests = pgTable('answered_requests', {
  key: text().primaryKey(),
  answer: jsonb().$type<{ value: unknown }>().notNull(),
  answeredAt: moment().notNull(),
});
