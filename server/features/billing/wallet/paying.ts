import { and, eq, exists, max, ne, or, sql } from 'drizzle-orm';
import { prepared, type Slots } from '#db/prepared.ts';
import { users } from '#db/schema/accounts/accounts.ts';
import { entries, journal, lots } from '#db/schema/billing/wallet.ts';
import { after, hour } from '#domain/time.ts';
import type { UserContext } from '#server/platform/context.ts';
import { hasRemainder } from './lots.ts';

const readPaying = prepared((db, { userId, since }: Slots<'userId' | 'since'>) => {
  const isBought = ne(lots.source, 'given');
  const left = db
    .select({ id: lots.id })
    .from(lots)
    .where(and(eq(lots.userId, userId), hasRemainder, isBought));
  const lastHold = db
    .select({ id: max(journal.id) })
    .from(journal)
    .where(and(eq(journal.userId, userId), eq(journal.kind, 'hold')));
  const justUsed = db
    .select({ id: lots.id })
    .from(journal)
    .innerJoin(entries, eq(entries.journalId, journal.id))
    .innerJoin(lots, eq(lots.id, entries.lotId))
    .where(and(eq(journal.id, lastHold), sql`${journal.createdAt} > ${since}`, isBought));
  return db
    .select({ id: users.id })
    .from(users)
    .where(and(eq(users.id, userId), or(exists(left), exists(justUsed))));
});

/**
 * On a plan, or with something bought that is left or has just been used. It is the member who counts and not the lot,
 * because free uses and bonuses are spent first, and would otherwise stand between a customer and what they bought.
 */
export async function isPaying({ db, clock, user }: UserContext): Promise<boolean> {
  if (user.planTier !== 'free') return true;
  return (
    (await readPaying(db, { userId: user.id, since: after(clock.now(), -hour).toISOString() })).length > 0
  );
}
