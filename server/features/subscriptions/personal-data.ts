import { eq } from 'drizzle-orm';
import { eachRow } from '#db/each-row.ts';
import { subscriptions } from '#db/schema/subscriptions.ts';
import type { PersonalData } from '#server/platform/feature.ts';

export const personalData: PersonalData = {
  async *export({ db, user }) {
    yield {
      path: 'payments/subscription.json',
      rows: eachRow(db, subscriptions, eq(subscriptions.userId, user.id)),
    };
  },

  async erase({ db, user }) {
    await db.delete(subscriptions).where(eq(subscriptions.userId, user.id));
  },
};
