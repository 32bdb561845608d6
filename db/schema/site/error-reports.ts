import { index, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { locales } from '#domain/locale.ts';
import { moment } from '../../columns.ts';
import { users } from '../accounts/accounts.ts';

export const errorReports = pgTable(
  'error_reports',
  {
    id: uuid().primaryKey().defaultRandom(),
    kind: text({ enum: ['error', 'inquiry'] })
      .notNull()
      .default('error'),
    /** Null for a guest's inquiry. */
    userId: uuid().references(() => users.id),
    /** Where a guest's answer goes. It is erased once that has been sent. */
    email: text(),
    /** The language that a guest asked in. */
    locale: text({ enum: locales }),
    /** What the user was doing, or what they ask. */
    description: text().notNull(),
    /** What went wrong. */
    problem: text().notNull(),
    page: text().notNull(),
    screenshotHash: text(),
    answer: text(),
    answeredAt: moment(),
    createdAt: moment().notNull(),
  },
  (report) => [
    index('error_reports_time').on(report.createdAt, report.id),
    index('error_reports_user').on(report.userId),
    index('error_reports_screenshot').on(report.screenshotHash),
  ],
);
