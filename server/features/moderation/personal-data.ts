import { eq } from 'drizzle-orm';
import { eachRow } from '#db/each-row.ts';
import { contentReports } from '#db/schema/moderation.ts';
import type { PersonalData } from '#server/platform/feature.ts';

export const personalData: PersonalData = {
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
