import { eq } from 'drizzle-orm';
import { eachRow } from '#db/each-row.ts';
import { purchases } from '#db/schema/sales.ts';
import type { PersonalData } from '#server/platform/feature.ts';

/** Purchases are payment records, and are never erased. */
export const personalData: PersonalData = {
  async *export({ db, user }) {
    yield { path: 'payments/episodes.json', rows: eachRow(db, purchases, eq(purchases.userId, user.id)) };
  },
};
