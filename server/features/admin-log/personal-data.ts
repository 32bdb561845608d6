import { eq, inArray, or, sql } from 'drizzle-orm';
import { adminLog } from '#db/schema/admin-log.ts';
import { novels } from '#db/schema/novels.ts';
import { orders } from '#db/schema/shop.ts';
import type { PersonalData } from '#server/platform/feature.ts';

export const personalData: PersonalData = {
  /** What staff did stays on record. The member's titles go, and so do the reasons, which may name them. */
  async erase({ db, user }) {
    const owned = sql`(select ${orders.id}::text from ${orders} where ${orders.userId} = ${user.id}
      union all select ${novels.id}::text from ${novels} where ${novels.authorId} = ${user.id})`;
    await db
      .update(adminLog)
      .set({ detail: sql`${adminLog.detail} - 'reason' - 'title'` })
      .where(
        or(
          eq(adminLog.target, user.id),
          inArray(adminLog.target, owned),
          sql`strpos(${adminLog.detail}::text, ${user.id}) > 0`,
        ),
      );
  },
};
