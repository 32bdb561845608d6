import { and, eq, lt, sql } from 'drizzle-orm';
import { freeCalls } from '#db/schema/ai/models.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { asUnpaid, type Workload } from './budget.ts';

export const freeCallsPerDay = 50;

/**
 * Suggestions, translation, re-greetings and the like share the day's free calls. Work that fails uses none. Work of
 * several calls gives its `workload`, so that no cap stops it halfway.
 */
export async function withFreeCall<Result>(
  ctx: UserContext,
  work: () => Promise<Result>,
  workload: Workload = [],
): Promise<Result> {
  const { db, clock, user } = ctx;
  const [counted] = await db
    .insert(freeCalls)
    .values({ userId: user.id, day: clock.today(), count: 1 })
    .onConflictDoUpdate({
      target: [freeCalls.userId, freeCalls.day],
      set: { count: sql`${freeCalls.count} + 1` },
      setWhere: lt(freeCalls.count, freeCallsPerDay),
    })
    .returning();
  if (!counted) throw new AppError('server.freeCallsUsed', { status: 429, params: { max: freeCallsPerDay } });
  try {
    return await asUnpaid(ctx, workload, work);
  } catch (error) {
    await db
      .update(freeCalls)
      .set({ count: sql`${freeCalls.count} - 1` })
      .where(and(eq(freeCalls.userId, user.id), eq(freeCalls.day, counted.day)));
    throw error;
  }
}
