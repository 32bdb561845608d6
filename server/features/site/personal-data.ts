import { eq, or } from 'drizzle-orm';
import { eachRow } from '#db/each-row.ts';
import { errorReports } from '#db/schema/site/error-reports.ts';
import { contentReports } from '#db/schema/site/moderation.ts';
import type { PersonalData } from '#server/platform/feature.ts';

const errorReportsData: PersonalData = {
  async *export({ db, user }) {
    const own = eq(errorReports.userId, user.id);
    yield { path: 'reports/errors.json', rows: eachRow(db, errorReports, own) };
    for (const { hash } of await db
      .selectDistinct({ hash: errorReports.screenshotHash })
      .from(errorReports)
      .where(own))
      if (hash) yield { path: `reports/errors/${hash}.webp`, imageHash: hash };
  },

  async erase({ db, user }) {
    await db
      .delete(errorReports)
      .where(
        or(eq(errorReports.userId, user.id), user.email ? eq(errorReports.email, user.email) : undefined),
      );
  },
};

const moderationData: PersonalData = {
  async *export({ db, user }) {
    yield {
      path: 'reports/content.json',
      rows: eachRow(db, contentReports, eq(contentReports.reporterId, user.id)),
    };
  },

  /** The report stays without its words, since what it names may still need a look. */
  async erase({ db, user }) {
    await db
      .update(contentReports)
      .set({ reporterId: null, detail: '' })
      .where(eq(contentReports.reporterId, user.id));
  },
};

export const personalData: PersonalData[] = [errorReportsData, moderationData];
