import { and, eq, inArray, sql } from 'drizzle-orm';
import { isOnDay } from '#db/calendar.ts';
import { entries, holds, journal, lots } from '#db/schema/billing/wallet.ts';
import { lockUser, only, total } from '#db/sql.ts';
import type { Services } from '#server/platform/context.ts';
import { userTopic } from '#server/platform/events.ts';
import { portionsOf } from './close-hold.ts';
import { findEvent, move, recordEvent, type JournalEvent } from './journal.ts';

/** The won that were paid for what a hold took, rounded down. What was given away counts for nothing. */
export async function wonPaidFor(services: Services, holdId: string): Promise<number> {
  const portions = await portionsOf(services, holdId);
  const sources = await services.db
    .select()
    .from(lots)
    .where(
      inArray(
        lots.id,
        portions.map(({ lotId }) => lotId),
      ),
    );
  return portions.reduce((won, { lotId, amount }) => {
    const lot = only(sources.filter(({ id }) => id === lotId));
    return won + Math.floor((amount * lot.paidWon) / lot.amount);
  }, 0);
}

/** The same for a whole day's spending at each entry point, less that day's refunds. */
export function wonSpentOn(
  { db, config }: Services,
  day: string,
): Promise<{ entryPoint: string; won: number }[]> {
  return db
    .select({
      entryPoint: journal.reason,
      won: total(sql`${entries.amount}::bigint * ${lots.paidWon} / ${lots.amount}`),
    })
    .from(journal)
    .innerJoin(entries, and(eq(entries.journalId, journal.id), eq(entries.account, 'spent')))
    .innerJoin(lots, eq(lots.id, entries.lotId))
    .where(
      and(sql`${journal.kind} in ('capture', 'refund')`, isOnDay(journal.createdAt, day, config.timeZone)),
    )
    .groupBy(journal.reason);
}

/** Returns a captured spend to the lots that it came from, or a free use to its pool. Doing it again changes nothing. */
export function refundSpend(services: Services, holdId: string): Promise<void> {
  const { db } = services;
  return db.transaction(async () => {
    const hold = only(await db.select().from(holds).where(eq(holds.id, holdId)));
    if (hold.state !== 'captured') return;
    const { userId, entryPoint: reason, requestHash, amount } = hold;
    await lockUser(db, userId);
    if (amount === 0) {
      await db.update(holds).set({ freeKey: null }).where(eq(holds.id, holdId));
      return services.events.publish(userTopic(userId), { type: 'wallet' });
    }
    const event: JournalEvent = {
      userId,
      kind: 'refund',
      reason,
      key: `refund:${holdId}`,
      requestHash,
      holdId,
    };
    if ((await findEvent(services, event)) !== undefined) return;
    await move(
      services,
      await recordEvent(services, event),
      await portionsOf(services, holdId),
      'spent',
      'available',
    );
  });
}
