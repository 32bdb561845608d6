import { lt, sql } from 'drizzle-orm';
import { freeCalls } from '#db/schema/models.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';

const dailyLimit = 50;

/** Counts one of the day's free model calls: suggestions, translation, re-greetings and the like share them. */
export async function spendFreeCall({ db, clock, user }: UserContext): Promise<void> {
  const [counted] = await db
    .insert(freeCalls)
    .values({ userId: user.id, day: clock.today(), count: 1 })
    .onConflictDoUpdate({
      target: [freeCalls.userId, freeCalls.day],
      set: { count: sql`${freeCalls.count} + 1` },
      setWhere: lt(freeCalls.count, dailyLimit),
    })
    .returning();
  if (!counted) throw new AppError('server.freeCallsUsed', { status: 429, params: { max: dailyLimit } });
}
