import { and, eq, inArray, isNotNull } from 'drizzle-orm';
import { eachRow } from '#db/each-row.ts';
import { purchases, settlements } from '#db/schema/sales.ts';
import type { PersonalData } from '#server/platform/feature.ts';

/** Purchases are payment records, and are never erased. */
export const personalData: PersonalData = {
  async *export({ db, user }) {
    yield { path: 'payments/episodes.json', rows: eachRow(db, purchases, eq(purchases.userId, user.id)) };
  },

  /** The reason for a refund is an admin's free text, which may name the buyer. */
  async erase({ db, user }) {
    const refunded = db
      .select({ id: purchases.id })
      .from(purchases)
      .where(and(eq(purchases.userId, user.id), isNotNull(purchases.refundedAt)));
    await db.update(settlements).set({ cancelReason: null }).where(inArray(settlements.purchaseId, refunded));
  },
};
