import { and, eq, inArray } from 'drizzle-orm';
import { holds, lots } from '#db/schema/wallet.ts';
import { lockUser, only } from '#db/sql.ts';
import type { Services } from '#server/platform/context.ts';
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

/** Returns a captured spend to the lots that it came from. Doing it again changes nothing. */
export function refundSpend(services: Services, holdId: string): Promise<void> {
  const { db } = services;
  return db.transaction(async () => {
    const {
      userId,
      entryPoint: reason,
      requestHash,
    } = only(
      await db
        .select()
        .from(holds)
        .where(and(eq(holds.id, holdId), eq(holds.state, 'captured'))),
    );
    await lockUser(db, userId);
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
