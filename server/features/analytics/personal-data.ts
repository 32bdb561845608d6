import { eq } from 'drizzle-orm';
import { eachRow } from '#db/each-row.ts';
import { analyticsEvents } from '#db/schema/analytics.ts';
import type { PersonalData } from '#server/platform/feature.ts';

export const personalData: PersonalData = {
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
