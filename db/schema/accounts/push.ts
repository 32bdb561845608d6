import { sql } from 'drizzle-orm';
import { index, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import type { PushTopic } from '#domain/base/notifications.ts';
import { moment } from '../../columns.ts';
import { sessions, users } from './accounts.ts';

/** A browser that takes pushes. It goes with its sign-in, so that whoever uses the device next hears nothing. */
export const pushSubscriptions = pgTable(
  'push_subscriptions',
  {
    sessionId: text()
      .primaryKey()
      .references(() => sessions.id, { onDelete: 'cascade' }),
    userId: uuid()
      .notNull()
      .references(() => users.id),
    endpoint: text().notNull().unique(),
    p256dh: text().notNull(),
    auth: text().notNull(),
    /** The device's own, by which its quiet hours are told. */
    timeZone: text().notNull(),
    createdAt: moment().notNull(),
  },
  (row) => [index('push_subscriptions_user').on(row.userId)],
);

export const pushPreferences = pgTable('push_preferences', {
  userId: uuid()
    .primaryKey()
    .references(() => users.id),
  topicsOff: text()
    .array()
    .$type<PushTopic[]>()
    .notNull()
    .default(sql`'{}'`),
  /** As HH:MM. The same time twice means no quiet hours. */
  quietFrom: text().notNull(),
  quietUntil: text().notNull(),
});
