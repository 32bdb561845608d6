import { eq, sql, type SQL } from 'drizzle-orm';
import { entries, lots } from '#db/schema/billing/wallet.ts';
import { lockUser, total } from '#db/sql.ts';
import type { Asset } from '#domain/money.ts';
import type { Services } from '#server/platform/context.ts';
import { hashRequest, move, recordEvent, type Portion } from './journal.ts';

type Shortfall = Partial<Record<Asset, number>>;

interface Standing extends Portion {
  remaining: number;
  /** Spent, or reserved for work in progress. */
  used: number;
  revoked: number;
}

function standingOf({ db }: Services, grantId: number): Promise<Standing[]> {
  const within = (accounts: SQL): SQL<number> =>
    total(sql`case when ${entries.account} in ${accounts} then ${entries.amount} end`);
  return db
    .select({
      lotId: lots.id,
      asset: lots.asset,
      amount: lots.amount,
      remaining: lots.remaining,
      used: within(sql`('held', 'spent')`),
      revoked: within(sql`('revoked')`),
    })
    .from(lots)
    .innerJoin(entries, eq(entries.lotId, lots.id))
    .where(eq(lots.grantId, grantId))
    .groupBy(lots.id);
}

/** A bonus that merely expired was never used. */
export async function isUntouched(services: Services, grantId: number): Promise<boolean> {
  return (await standingOf(services, grantId)).every(({ used }) => used === 0);
}

/**
 * Takes back `part` in `whole` of a grant, as far as it is still there, and returns what had been used instead.
 * It counts what it took before, so calling it again takes only what has come back since.
 */
export function revokeGrant(
  services: Services,
  { userId, grantId, part, whole }: { userId: string; grantId: number; part: number; whole: number },
): Promise<Shortfall> {
  return services.db.transaction(async () => {
    await lockUser(services.db, userId);
    const portions: Portion[] = [];
    const shortfall: Shortfall = {};
    for (const { lotId, asset, amount, remaining, used, revoked } of await standingOf(services, grantId)) {
      const due = Math.floor((amount * part) / whole);
      const taken = Math.min(due - revoked, remaining);
      const missing = due - (amount - used);
      if (taken > 0) portions.push({ lotId, asset, amount: taken });
      if (missing > 0) shortfall[asset] = (shortfall[asset] ?? 0) + missing;
    }
    if (portions.length > 0) {
      const journalId = await recordEvent(services, {
        userId,
        kind: 'revoke',
        reason: 'purchase',
        key: `revoke:${crypto.randomUUID()}`,
        requestHash: hashRequest(portions),
      });
      await move(services, journalId, portions, 'available', 'revoked');
    }
    return shortfall;
  });
}

/** Gives back all that `revokeGrant` took. Call it with the user's lock. */
export async function restoreGrant(services: Services, userId: string, grantId: number): Promise<void> {
  const portions = (await standingOf(services, grantId))
    .map(({ lotId, asset, revoked }) => ({ lotId, asset, amount: revoked }))
    .filter(({ amount }) => amount > 0);
  if (portions.length === 0) return;
  const journalId = await recordEvent(services, {
    userId,
    kind: 'restore',
    reason: 'purchase',
    key: `restore:${crypto.randomUUID()}`,
    requestHash: hashRequest(portions),
  });
  await move(services, journalId, portions, 'revoked', 'available');
}
