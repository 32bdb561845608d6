import { eq } from 'drizzle-orm';
import { eachRow } from '#db/each-row.ts';
import { notifications } from '#db/schema/notifications.ts';
import type { PersonalData } from '#server/platform/feature.ts';

export const personalData: PersonalData = {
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
