import { eq } from 'drizzle-orm';
import { eachRow } from '#db/each-row.ts';
import { orders, payers, userCoupons } from '#db/schema/shop.ts';
import type { PersonalData } from '#server/platform/feature.ts';
import { setCard } from './payers.ts';

export const personalData: PersonalData = {
  async *export({ db, user }) {
    yield {
      path: 'payments/orders.json',
      rows: eachRow(db, orders, eq(orders.userId, user.id), { omit: ['request', 'customerId', 'paymentId'] }),
    };
    yield { path: 'payments/coupons.json', rows: eachRow(db, userCoupons, eq(userCoupons.userId, user.id)) };
    const saved = await db.select().from(payers).where(eq(payers.userId, user.id));
    yield {
      path: 'payments/cards.json',
      rows: saved.flatMap(({ provider, card }) => (card ? [{ provider, card: card.label }] : [])),
    };
  },

  /** Orders are payment records, and stay without the card's digits. */
  async erase(ctx) {
    const { db, user } = ctx;
    const own = eq(payers.userId, user.id);
    for (const payer of await db.select().from(payers).where(own)) await setCard(ctx, payer, null);
    await db.delete(payers).where(own);
    await db.update(orders).set({ paidWith: null }).where(eq(orders.userId, user.id));
  },
};
