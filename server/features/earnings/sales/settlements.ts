import { and, eq, lte, sql, type SQL } from 'drizzle-orm';
import { users } from '#db/schema/accounts/accounts.ts';
import { settlements } from '#db/schema/earnings/sales.ts';
import { lock, only } from '#db/sql.ts';
import { saleLimits } from '#domain/earnings/limits.ts';
import { splitRevenue } from '#domain/earnings/settlement.ts';
import { after, day, hour } from '#domain/time.ts';
import { planOf, wonPaidFor, type Hold } from '#server/features/billing/index.ts';
import type { Novel } from '#server/features/novels/index.ts';
import type { Services } from '#server/platform/context.ts';
import type { Schedule } from '#server/platform/schedules.ts';

type Row = typeof settlements.$inferInsert;

/** What a reader paid for: an episode, or a tip. */
type Origin = Pick<
  Row,
  'source' | 'purchaseId' | 'tipId' | 'episodeId' | 'episodeNumber' | 'episodeLabel' | 'episodeTitle'
>;

/** A serial that ships with the site has no author, and so no row. */
export async function recordSale(
  services: Services,
  hold: Hold,
  novel: Novel,
  origin: Origin,
): Promise<void> {
  const { db, clock } = services;
  if (novel.authorId === null) return;
  const plan = await planOf(
    services,
    only(await db.select().from(users).where(eq(users.id, novel.authorId))),
  );
  const won = await wonPaidFor(services, hold.id);
  const now = clock.now();
  await db.insert(settlements).values({
    ...origin,
    kind: 'sale',
    authorId: novel.authorId,
    purchaserId: hold.userId,
    novelId: novel.id,
    novelTitle: novel.title,
    cashAmount: hold.amount,
    originalAmount: won,
    sharePercent: plan.authorSharePercent,
    ...splitRevenue(won, plan.authorSharePercent),
    authorPlanTier: plan.tier,
    status: 'pending',
    purchasedAt: now,
    createdAt: now,
    updatedAt: now,
  });
}

/** A closed month never changes, so its sale or tip is taken back by a negative row in the open one. */
export async function cancelSale({ db, clock }: Services, which: SQL, cancelReason: string): Promise<void> {
  const [sale] = await db
    .select()
    .from(settlements)
    .where(and(which, eq(settlements.kind, 'sale')))
    .for('update');
  if (!sale) return;
  const now = clock.now();
  if (sale.status === 'pending' || sale.status === 'confirmed') {
    await db
      .update(settlements)
      .set({ status: 'cancelled', cancelledAt: now, cancelReason, updatedAt: now })
      .where(eq(settlements.id, sale.id));
    return;
  }
  await db.insert(settlements).values({
    ...sale,
    id: undefined,
    kind: 'reversal',
    cashAmount: -sale.cashAmount,
    originalAmount: -sale.originalAmount,
    platformFee: -sale.platformFee,
    authorRevenue: -sale.authorRevenue,
    status: 'confirmed',
    confirmedAt: now,
    month: null,
    settledAt: null,
    paidAt: null,
    cancelReason,
    createdAt: now,
    updatedAt: now,
  });
}

/** Two statements that update many rows could deadlock, so they take turns. Held until the transaction ends. */
export function lockSettlements({ db }: Services): Promise<void> {
  return lock(db, 'settlements');
}

export function confirmDueSales(services: Services): Promise<void> {
  const { db, clock } = services;
  return db.transaction(async () => {
    await lockSettlements(services);
    const now = clock.now();
    const due = lte(settlements.purchasedAt, after(now, -saleLimits.daysUntilConfirmed * day));
    await db
      .update(settlements)
      .set({ status: 'confirmed', confirmedAt: now, updatedAt: now })
      .where(and(sql`${settlements.status} = 'pending'`, due));
  });
}

export const confirmSettlements: Schedule = {
  name: 'confirm-settlements',
  everyMs: hour,
  run: confirmDueSales,
};
