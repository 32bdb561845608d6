import { and, asc, eq, isNull, or, sql } from 'drizzle-orm';
import { prepared, type Slots } from '#db/prepared.ts';
import { lots } from '#db/schema/billing/wallet.ts';
import type { Services } from '#server/platform/context.ts';
import type { Portion } from './journal.ts';

export type Lot = typeof lots.$inferSelect;

/** A literal, because PostgreSQL matches a partial index only against a constant. */
export const hasRemainder = sql`${lots.remaining} > 0`;

const readSpendable = prepared((db, { userId, now }: Slots<'userId' | 'now'>) =>
  db
    .select()
    .from(lots)
    .where(
      and(eq(lots.userId, userId), hasRemainder, or(isNull(lots.expiresAt), sql`${lots.expiresAt} > ${now}`)),
    )
    .orderBy(asc(lots.expiresAt), asc(lots.id)),
);

/** In the order they are spent: whatever expires first, then the oldest. An expired lot is gone before any job says so. */
export function spendableLots({ db, clock }: Services, userId: string): Promise<Lot[]> {
  return readSpendable(db, { userId, now: clock.now().toISOString() });
}

export function remainderOf(someLots: Lot[]): number {
  return someLots.reduce((sum, lot) => sum + lot.remaining, 0);
}

export function takeFrom(someLots: Lot[], amount: number): Portion[] {
  const portions: Portion[] = [];
  let needed = amount;
  for (const lot of someLots) {
    if (needed === 0) break;
    const taken = Math.min(needed, lot.remaining);
    portions.push({ lotId: lot.id, asset: lot.asset, amount: taken });
    needed -= taken;
  }
  return portions;
}
