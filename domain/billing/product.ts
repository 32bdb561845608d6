import { z } from 'zod';
import { assets, planTiers } from '../money.ts';
import { discountKinds, type Wording } from './pricing.ts';

export const wording: z.ZodType<Wording, Wording> = z.object({ ko: z.string() }).catchall(z.string());

export const reward = z.object({
  asset: z.enum(assets),
  amount: z.number(),
  /** Set on a bonus. Null never expires. */
  expiresInHours: z.number().nullable(),
});
export type Reward = z.output<typeof reward>;

export const discount = z.object({ name: wording, kind: z.enum(discountKinds), value: z.number() });

export const couponReward = discount.extend({ id: z.string(), days: z.number() });

const goods = {
  id: z.string(),
  priceWon: z.number(),
  rewards: z.array(reward),
  priceId: z.string().optional(),
};
const plan = { tier: z.enum(planTiers), monthlyWon: z.number() };

/** What an order is for, as it stood at checkout. Later changes to the shop do not reach it. */
export const product = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('package'), ...goods, name: wording.optional() }),
  z.object({ kind: z.literal('special'), ...goods, name: wording, coupon: couponReward.nullable() }),
  z.object({ kind: z.literal('subscribe'), ...plan }),
  z.object({ kind: z.literal('renewal'), ...plan, follows: z.string() }),
  z.object({
    kind: z.literal('upgrade'),
    ...plan,
    /** A refund goes back to this, with the cancellation that the upgrade withdrew. */
    from: z.object({ ...plan, cancelAtPeriodEnd: z.literal(true).optional() }),
    periodEnd: z.string(),
    proration: z.object({ seconds: z.number(), charge: z.number(), credit: z.number() }),
  }),
]);
export type Product = z.output<typeof product>;
export type Goods = Extract<Product, { rewards: unknown }>;
export type PlanProduct = Exclude<Product, Goods>;
