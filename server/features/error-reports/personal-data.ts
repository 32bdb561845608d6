import { eq } from 'drizzle-orm';
import { eachRow } from '#db/each-row.ts';
import { errorReports } from '#db/schema/error-reports.ts';
import type { PersonalData } from '#server/platform/feature.ts';

export const personalData: PersonalData = {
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
    await db.delete(errorReports).where(eq(errorReports.userId, user.id));
  },
};
