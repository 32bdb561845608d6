import { eq } from 'drizzle-orm';
import { z } from 'zod';
import { prepared, type Slots } from '#db/prepared.ts';
import { plans } from '#db/schema/billing/plans.ts';
import { only } from '#db/sql.ts';
import { planTiers } from '#domain/money.ts';
import type { Services, User } from '#server/platform/context.ts';

export type Plan = typeof plans.$inferSelect;

export const plan = z.object({
  tier: z.enum(planTiers),
  monthlyWon: z.number(),
  repricesSubscribers: z.boolean(),
  activeCharacters: z.number().nullable(),
  favourites: z.number(),
  freeTurns: z.number(),
  authorSharePercent: z.number(),
});

export async function listPlans({ db }: Services): Promise<Plan[]> {
  return (await db.select().from(plans)).sort(
    (a, b) => planTiers.indexOf(a.tier) - planTiers.indexOf(b.tier),
  );
}

const readPlan = prepared((db, { tier }: Slots<'tier'>) =>
  db.select().from(plans).where(eq(plans.tier, tier)),
);

export async function planOf({ db }: Services, user: Pick<User, 'planTier'>): Promise<Plan> {
  return only(await readPlan(db, { tier: user.planTier }));
}
