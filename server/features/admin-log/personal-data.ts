import { eq, or, sql } from 'drizzle-orm';
import { adminLog } from '#db/schema/admin-log.ts';
import type { PersonalData } from '#server/platform/feature.ts';

export const personalData: PersonalData = {
  /** What staff did stays on record. The reasons that they wrote about this member may name them, and go. */
  async erase({ db, user }) {
    await db
      .update(adminLog)
      .set({ detail: sql`${adminLog.detail} - 'reason'` })
      .where(or(eq(adminLog.target, user.id), sql`${adminLog.detail} ->> 'userId' = ${user.id}`));
  },
};
