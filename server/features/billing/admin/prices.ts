import { eq } from 'drizzle-orm';
import { z } from 'zod';
import { plans } from '#db/schema/billing/plans.ts';
import { prices } from '#db/schema/billing/wallet.ts';
import { leastCharge } from '#domain/billing/pricing.ts';
import { currencies, entryPoints, planTiers, tickets } from '#domain/money.ts';
import { recordAdminAction } from '#server/features/base/index.ts';
import type { Services, UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { amount, wordingOf } from './inputs.ts';

export const price = z.object({
  entryPoint: z.enum(entryPoints),
  ticket: z.enum(tickets).nullable(),
  currency: z.enum(currencies),
  amount,
  /** In the other currency, as well. */
  otherAmount: amount,
  confirms: z.boolean(),
  offersTopUp: z.boolean(),
  message: wordingOf(0, 200),
});
/** What is left out stays as it is. */
export const priceInput = price.partial({
  otherAmount: true,
  confirms: true,
  offersTopUp: true,
  message: true,
});
type Price = z.output<typeof price>;

const count = z.int().min(0).max(100_000);

export const planInput = z.object({
  tier: z.enum(planTiers),
  monthlyWon: amount,
  /** Left out, it stays as it is. */
  repricesSubscribers: z.boolean().optional(),
  activeCharacters: count.nullable(),
  favourites: count,
  freeTurns: count,
  authorSharePercent: z.int().min(0).max(100),
});

export async function listPrices({ db }: Services): Promise<Price[]> {
  const rows = await db.select().from(prices);
  return rows.sort((a, b) => entryPoints.indexOf(a.entryPoint) - entryPoints.indexOf(b.entryPoint));
}

export function setPrice(
  ctx: UserContext,
  { entryPoint, ...values }: z.output<typeof priceInput>,
): Promise<void> {
  return ctx.db.transaction(async () => {
    const [changed] = await ctx.db
      .update(prices)
      .set(values)
      .where(eq(prices.entryPoint, entryPoint))
      .returning();
    if (!changed) throw new AppError('billingAdmin.pricedByAuthor');
    if (changed.amount === 0 && changed.otherAmount > 0)
      throw new AppError('billingAdmin.otherAlone', { field: 'amount' });
    await recordAdminAction(ctx, 'price.update', entryPoint, values);
  });
}

export function setPlan(ctx: UserContext, { tier, ...values }: z.output<typeof planInput>): Promise<void> {
  if (tier === 'free' ? values.monthlyWon !== 0 : values.monthlyWon < leastCharge.KRW)
    throw new AppError('billingAdmin.planPrice', { field: 'monthlyWon', params: { min: leastCharge.KRW } });
  return ctx.db.transaction(async () => {
    await ctx.db.update(plans).set(values).where(eq(plans.tier, tier));
    await recordAdminAction(ctx, 'plan.update', tier, values);
  });
}
