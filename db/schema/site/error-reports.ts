import { index, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { moment } from '../../columns.ts';
import { users } from '../accounts/accounts.ts';

export const errorReports = pgTable(
  'error_reports',
  {
    id: uuid().primaryKey().defaultRandom(),
    userId: uuid()
      .notNull()
      .references(() => users.id),
    /** What the user was doing. */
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
    index('error_reports_screenshot').on(report.screenshotHash),
  ],
);
