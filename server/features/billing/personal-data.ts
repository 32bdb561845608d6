import { and, eq, inArray, sql } from 'drizzle-orm';
import { eachRow } from '#db/each-row.ts';
import { orders, payers, userCoupons } from '#db/schema/billing/shop.ts';
import { subscriptions } from '#db/schema/billing/subscriptions.ts';
import { entries, holds, journal, lots, standingQuotes } from '#db/schema/billing/wallet.ts';
import type { PersonalData } from '#server/platform/feature.ts';
import { setCard } from './shop/payers.ts';
import { release } from './wallet/close-hold.ts';

const walletData: PersonalData = {
  async *export({ db, user }) {
    const ownLots = eq(lots.userId, user.id);
    yield {
      path: 'wallet/journal.json',
      rows: eachRow(db, journal, eq(journal.userId, user.id), { omit: ['key', 'requestHash'] }),
    };
    yield { path: 'wallet/lots.json', rows: eachRow(db, lots, ownLots) };
    yield {
      path: 'wallet/entries.json',
      rows: eachRow(
        db,
        entries,
        inArray(entries.lotId, db.select({ id: lots.id }).from(lots).where(ownLots)),
      ),
    };
    yield {
      path: 'wallet/uses.json',
      rows: eachRow(db, holds, eq(holds.userId, user.id), { omit: ['requestHash', 'freeKey', 'owner'] }),
    };
    yield {
      path: 'wallet/accepted-prices.json',
      rows: eachRow(db, standingQuotes, eq(standingQuotes.userId, user.id), { omit: ['token'] }),
    };
  },

  /** The ledger stays. Work in flight loses its hold, after which it can save nothing. */
  async erase(ctx) {
    const { db, user } = ctx;
    const own = eq(holds.userId, user.id);
    for (const hold of await db
      .select()
      .from(holds)
      .where(and(own, eq(holds.state, 'held'))))
      await release(ctx, hold, 'wallet.interrupted');
    await db
      .update(holds)
      .set({ receipt: sql`${holds.receipt} || '{"title": ""}'` })
      .where(and(own, sql`${holds.receipt} ->> 'title' <> ''`));
    await db.delete(standingQuotes).where(eq(standingQuotes.userId, user.id));
  },
};

const shopData: PersonalData = {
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

const subscriptionsData: PersonalData = {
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

export const personalData: PersonalData[] = [walletData, shopData, subscriptionsData];
