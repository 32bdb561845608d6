import { and, eq, sql } from 'drizzle-orm';
import { prepared, type Slots } from '#db/prepared.ts';
import { entries, holds, journal, type Receipt } from '#db/schema/billing/wallet.ts';
import { lockUser } from '#db/sql.ts';
import type { Services } from '#server/platform/context.ts';
import { AppError, type ErrorCode } from '#server/platform/errors.ts';
import { userTopic } from '#server/platform/events.ts';
import { recordHoldEnd, type Portion } from './journal.ts';
import type { Hold } from './reserve.ts';

/** What the hold took from each lot. */
export function portionsOf({ db }: Services, holdId: string): Promise<Portion[]> {
  return db
    .select({ lotId: entries.lotId, asset: entries.asset, amount: entries.amount })
    .from(journal)
    .innerJoin(entries, eq(entries.journalId, journal.id))
    .where(and(eq(journal.holdId, holdId), eq(journal.kind, 'hold'), eq(entries.account, 'held')));
}

const endHold = prepared(
  (db, { id, state, receipt, failure }: Slots<'id' | 'state' | 'receipt' | 'failure'>) =>
    db
      .update(holds)
      .set({ state: sql`${state}`, receipt: sql`${receipt}::text::jsonb`, failure: sql`${failure}` })
      .where(and(eq(holds.id, id), eq(holds.state, 'held')))
      .returning({ id: holds.id }),
);

/** False when the hold had already ended. Call it with the user's lock. */
async function close(
  services: Services,
  hold: Hold,
  ending: { receipt: Receipt } | { failure: ErrorCode },
): Promise<boolean> {
  const captured = 'receipt' in ending;
  const [closed] = await endHold(
    services.db,
    captured
      ? { id: hold.id, state: 'captured', receipt: JSON.stringify(ending.receipt), failure: null }
      : { id: hold.id, state: 'released', receipt: null, failure: ending.failure },
  );
  if (!closed) return false;

  if (hold.amount > 0) {
    const { id: holdId, userId, entryPoint: reason, requestHash } = hold;
    const kind = captured ? 'capture' : 'release';
    // One key for both endings, so that the journal itself refuses a second one.
    const event = { userId, kind, reason, key: `close:${holdId}`, requestHash, holdId } as const;
    await recordHoldEnd(services, event, captured ? 'spent' : 'available');
  } else {
    await services.events.publish(userTopic(hold.userId), { type: 'wallet' });
  }
  return true;
}

/** Saves the result and takes the money in one transaction. After a release, it does neither. */
export function capture(services: Services, hold: Hold, save: () => Promise<Receipt>): Promise<Receipt> {
  return services.db.transaction(async () => {
    await lockUser(services.db, hold.userId);
    const receipt = await save();
    if (!(await close(services, hold, { receipt })))
      throw new AppError('wallet.interrupted', { status: 409 });
    return receipt;
  });
}

/** Gives the reservation back to the lots that it came from. */
export function release(services: Services, hold: Hold, failure: ErrorCode): Promise<boolean> {
  return services.db.transaction(async () => {
    await lockUser(services.db, hold.userId);
    return close(services, hold, { failure });
  });
}
