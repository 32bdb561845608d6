import { z } from 'zod';
import { only } from '#db/sql.ts';
import { declines } from '#domain/billing/orders.ts';
import { subscriptionStates } from '#domain/billing/periods.ts';
import { wordingIn } from '#domain/billing/pricing.ts';
import { planTiers } from '#domain/money.ts';
import { timestamp } from '#domain/schemas.ts';
import { basicTierId } from '#domain/tiers.ts';
import type { ViewerContext } from '#server/platform/context.ts';
import { listPlans, plan } from '../plans/plan-of.ts';
import { renewalWonOf, subscriptionOf } from '../plans/subscription.ts';
import { listTiers } from '../tiers/list.ts';

export const overview = z.object({
  plans: z.array(plan),
  /** The name of the model tier that writes a plan's free turns. */
  freeTier: z.string(),
  /** The plan that applies now. Null for a guest. */
  tier: z.enum(planTiers).nullable(),
  subscription: z
    .object({
      tier: z.enum(planTiers),
      monthlyWon: z.number(),
      renewalWon: z.number(),
      priceChange: z.object({ monthlyWon: z.number(), from: z.string() }).nullable(),
      state: z.enum(subscriptionStates),
      cancelAtPeriodEnd: z.boolean(),
      periodEnd: timestamp,
      dueAt: timestamp,
      failures: z.number(),
      decline: z.enum(declines).nullable(),
    })
    .nullable(),
});

export async function loadOverview(ctx: ViewerContext): Promise<z.input<typeof overview>> {
  const { user } = ctx;
  const basic = only((await listTiers(ctx)).filter(({ id }) => id === basicTierId));
  const current = user && (await subscriptionOf(ctx, user.id));
  return {
    plans: await listPlans(ctx),
    freeTier: wordingIn(basic.name, ctx.locale),
    tier: user?.planTier ?? null,
    subscription: current ? { ...current, renewalWon: renewalWonOf(current) } : null,
  };
}
