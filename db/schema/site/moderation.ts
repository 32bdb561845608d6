import { sql } from 'drizzle-orm';
import { check, index, pgTable, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core';
import { contentKinds, reportReasons } from '#domain/site/reports.ts';
import { moment, oneOf } from '../../columns.ts';
import { users } from '../accounts/accounts.ts';

export const contentReports = pgTable(
  'content_reports',
  {
    id: uuid().primaryKey().defaultRandom(),
    /** Null once the reporter has deleted their account. */
    reporterId: uuid().references(() => users.id),
    kind: text({ enum: contentKinds }).notNull(),
    /** What it names may have been deleted since. Its text is never copied here. */
    contentId: uuid().notNull(),
    reason: text({ enum: reportReasons }).notNull(),
    detail: text().notNull(),
    answer: text(),
    answeredAt: moment(),
    createdAt: moment().notNull(),
  },
  (report) => [
    uniqueIndex('content_reports_open')
      .on(report.contentId, report.reporterId)
      .where(sql`${report.answeredAt} is null`),
    index('content_reports_content').on(report.contentId),
    index('content_reports_time').on(report.createdAt, report.id),
    check('content_reports_kind', oneOf(report.kind, contentKinds)),
  ],
);
