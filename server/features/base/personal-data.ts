import { and, eq, inArray, or, sql } from 'drizzle-orm';
import { eachRow } from '#db/each-row.ts';
import { adminLog } from '#db/schema/base/admin-log.ts';
import { analyticsEvents } from '#db/schema/base/analytics.ts';
import { drafts } from '#db/schema/base/drafts.ts';
import { notifications } from '#db/schema/base/notifications.ts';
import { undos } from '#db/schema/base/undo.ts';
import { orders } from '#db/schema/billing/shop.ts';
import { novels } from '#db/schema/novels/novels.ts';
import type { PersonalData } from '#server/platform/feature.ts';
import { hasFields } from './drafts/drafts.ts';

const adminLogData: PersonalData = {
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

const analyticsData: PersonalData = {
  async *export({ db, user }) {
    yield {
      path: 'account/events.json',
      rows: eachRow(db, analyticsEvents, eq(analyticsEvents.userId, user.id)),
    };
  },

  async erase({ db, user }) {
    await db
      .update(analyticsEvents)
      .set({ userId: null, properties: {} })
      .where(eq(analyticsEvents.userId, user.id));
  },
};

const notificationsData: PersonalData = {
  async *export({ db, user }) {
    yield {
      path: 'account/notifications.json',
      rows: eachRow(db, notifications, eq(notifications.userId, user.id)),
    };
  },

  async erase({ db, user }) {
    await db.delete(notifications).where(eq(notifications.userId, user.id));
  },
};

const undoData: PersonalData = {
  async erase({ db, user }) {
    await db.delete(undos).where(eq(undos.userId, user.id));
  },
};

const draftsData: PersonalData = {
  async *export({ db, user }) {
    const { key, fields, savedAt } = drafts;
    const own = and(eq(drafts.holder, user.id), hasFields);
    yield { path: 'drafts.json', rows: await db.select({ key, fields, savedAt }).from(drafts).where(own) };
  },
  async erase({ db, user }) {
    await db.delete(drafts).where(eq(drafts.holder, user.id));
  },
};

export const personalData: PersonalData[] = [
  adminLogData,
  analyticsData,
  notificationsData,
  undoData,
  draftsData,
];
