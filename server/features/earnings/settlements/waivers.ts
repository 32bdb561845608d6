import { and, eq, inArray } from 'drizzle-orm';
import { settlements } from '#db/schema/earnings/sales.ts';
import { waivers } from '#db/schema/earnings/settlements.ts';
import { only, queryRows, total } from '#db/sql.ts';
import type { UserContext } from '#server/platform/context.ts';
import { unsummed } from '../royalties/turns.ts';

/** What the user has earned and not been sent, before tax. */
export async function unpaidWon({ db, user }: UserContext): Promise<number> {
  const unpaid = inArray(settlements.status, ['pending', 'confirmed', 'settled']);
  const { won } = only(
    await db
      .select({ won: total(settlements.authorRevenue) })
      .from(settlements)
      .where(and(eq(settlements.authorId, user.id), unpaid)),
  );
  const fresh = await queryRows<{ revenue: number }>(db, unsummed(user.id));
  return Math.max(
    0,
    fresh.reduce((sum, { revenue }) => sum + revenue, won),
  );
}

/** Doing it again keeps the first day, and takes in a sale that was under way then. */
export async function recordWaiver(ctx: UserContext): Promise<void> {
  const won = await unpaidWon(ctx);
  await ctx.db
    .insert(waivers)
    .values({ authorId: ctx.user.id, won, waivedAt: ctx.clock.now() })
    .onConflictDoUpdate({ target: waivers.authorId, set: { won } });
}
