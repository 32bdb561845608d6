import { and, count, desc, eq, lt, max, min, sql, type SQL } from 'drizzle-orm';
import { z } from 'zod';
import { startOfDay } from '#db/calendar.ts';
import { settlements } from '#db/schema/earnings/sales.ts';
import { closedMonths, statements } from '#db/schema/earnings/settlements.ts';
import { only, total } from '#db/sql.ts';
import { saleLimits } from '#domain/earnings/limits.ts';
import { monthAfter, withhold } from '#domain/earnings/settlement.ts';
import { after, day, dayOf } from '#domain/time.ts';
import { recordAdminAction } from '#server/features/base/index.ts';
import type { Services, UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { sumRoyalties } from '../royalties/turns.ts';
import { confirmDueSales, lockSettlements } from '../sales/settlements.ts';
import { isOpen } from './rows.ts';
import { alignSums } from './sums.ts';

/** Months close in order, from that of the first sale. */
async function nextMonth({ db, config }: Services): Promise<string | null> {
  const { last } = only(await db.select({ last: max(closedMonths.month) }).from(closedMonths));
  if (last) return monthAfter(last);
  const { first } = only(await db.select({ first: min(settlements.createdAt) }).from(settlements));
  return first && dayOf(first, config.timeZone).slice(0, 7);
}

const hasEnded = ({ clock }: Services, month: string): boolean => month < clock.today().slice(0, 7);

function openAtEndOf({ config }: Services, month: string): SQL | undefined {
  return and(isOpen, lt(settlements.createdAt, startOfDay(`${monthAfter(month)}-01`, config.timeZone)));
}

const share = z.object({ count: z.number(), revenue: z.number() });

/** Null before the first sale. */
export const closing = z
  .object({ month: z.string(), hasEnded: z.boolean(), confirmed: share, pending: share })
  .nullable();

/** What closing the next month now would settle, and what it would leave. */
export async function previewClosing(services: Services): Promise<z.input<typeof closing>> {
  const { db, clock } = services;
  const month = await nextMonth(services);
  if (month === null) return null;
  const dueBy = after(clock.now(), -saleLimits.daysUntilConfirmed * day).toISOString();
  await alignSums(services);
  // The sums do not know of sales that are due and still wait to be confirmed, so those few are moved across.
  const groups = await db
    .select({
      isConfirmed: sql<boolean>`is_confirmed`,
      count: total(sql`count`),
      revenue: total(sql`revenue`),
    })
    .from(
      sql`(
        select status = 'confirmed' as is_confirmed, count, revenue from settlement_sums
        where author_id is null and status in ('pending', 'confirmed') and day < ${`${monthAfter(month)}-01`}
        union all
        select is_confirmed, sign, sign * author_revenue
        from settlements, (values (true, 1), (false, -1)) sides (is_confirmed, sign)
        where status = 'pending' and purchased_at <= ${dueBy} and ${openAtEndOf(services, month)}
      ) parts`,
    )
    .groupBy(sql`1`);
  const shareOf = (wanted: boolean): z.input<typeof share> =>
    groups.find(({ isConfirmed }) => isConfirmed === wanted) ?? { count: 0, revenue: 0 };
  return { month, hasEnded: hasEnded(services, month), confirmed: shareOf(true), pending: shareOf(false) };
}

// A statement takes only so many parameters.
const insertsAtOnce = 1000;

async function writeStatements({ db }: Services, month: string, createdAt: Date): Promise<number> {
  const previous = db
    .selectDistinctOn([statements.authorId], {
      authorId: statements.authorId,
      debt: sql`least(${statements.authorRevenue} + ${statements.carriedIn}, 0)`.as('debt'),
    })
    .from(statements)
    .orderBy(statements.authorId, desc(statements.month))
    .as('previous');
  const sums = await db
    .select({
      authorId: settlements.authorId,
      rowCount: count(),
      originalAmount: total(settlements.originalAmount),
      platformFee: total(settlements.platformFee),
      authorRevenue: total(settlements.authorRevenue),
      carriedIn: sql`coalesce(min(${previous.debt}), 0)`.mapWith(Number),
    })
    .from(settlements)
    .leftJoin(previous, eq(previous.authorId, settlements.authorId))
    .where(eq(settlements.month, month))
    .groupBy(settlements.authorId);
  const rows = sums.map((sum): typeof statements.$inferInsert => {
    const balance = sum.authorRevenue + sum.carriedIn;
    return { ...sum, ...withhold(balance), month, state: balance > 0 ? 'due' : 'carried', createdAt };
  });
  for (let start = 0; start < rows.length; start += insertsAtOnce)
    await db.insert(statements).values(rows.slice(start, start + insertsAtOnce));
  return rows.length;
}

/**
 * False when the month was already closed. A refund locks its sale's row, so it either cancels the sale before this
 * settles it, or finds it settled and writes a reversal. A sale that is still pending waits for the next closing.
 */
export function closeMonth(ctx: UserContext, month: string): Promise<boolean> {
  const { db, clock } = ctx;
  return db.transaction(async () => {
    await lockSettlements(ctx);
    if ((await db.$count(closedMonths, eq(closedMonths.month, month))) > 0) return false;
    if (!hasEnded(ctx, month)) throw new AppError('settlements.monthNotOver', { status: 409 });
    await sumRoyalties(ctx);
    const next = await nextMonth(ctx);
    if (next === null) throw new AppError('settlements.nothingToClose', { status: 409 });
    if (month !== next)
      throw new AppError('settlements.outOfOrder', { status: 409, params: { month: next } });

    await confirmDueSales(ctx);
    const now = clock.now();
    await db.insert(closedMonths).values({ month, closedAt: now });
    await db
      .update(settlements)
      .set({ status: 'settled', month, settledAt: now, updatedAt: now })
      .where(and(openAtEndOf(ctx, month), eq(settlements.status, 'confirmed')));
    await recordAdminAction(ctx, 'settlements.close', month, {
      statements: await writeStatements(ctx, month, now),
    });
    return true;
  });
}
