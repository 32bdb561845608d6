import { eq } from 'drizzle-orm';
import { plans } from '#db/schema/plans.ts';
import { only } from '#db/sql.ts';
import type { Services, User } from '#server/platform/context.ts';

export type Plan = typeof plans.$inferSelect;

export async function planOf({ db }: Services, user: Pick<User, 'planTier'>): Promise<Plan> {
  return only(await db.select().from(plans).where(eq(plans.tier, user.planTier)));
}
