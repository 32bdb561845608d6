import { and, eq, inArray, sql } from 'drizzle-orm';
import { eachRow } from '#db/each-row.ts';
import { entries, holds, journal, lots, standingQuotes } from '#db/schema/wallet.ts';
import type { PersonalData } from '#server/platform/feature.ts';
import { release } from './close-hold.ts';

export const personalData: PersonalData = {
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
