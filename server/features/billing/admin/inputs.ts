import { z } from 'zod';
import { leastCharge, type Wording } from '#domain/billing/pricing.ts';
import { id, line } from '#domain/schemas.ts';

export const amount = z.int().min(0).max(10_000_000);
export const reason = line({ min: 1, max: 200 });

const priceId = line({ max: 100 }).regex(/^(price_\w+)?$/, 'billingAdmin.priceIdShape');

/** What packages and special packages have in common. The form makes the id, so saving twice adds one row. */
export const listing = {
  id,
  priceWon: amount.min(leastCharge.KRW),
  priceCents: z.int().min(leastCharge.USD).max(1_000_000),
  /** Stripe's price in live mode and in test mode. Empty is none, and one that is left out stays. */
  priceId: priceId.optional(),
  testPriceId: priceId.optional(),
  isActive: z.boolean(),
  displayOrder: z.int().min(0).max(9999),
};

/** Korean, which the other languages fall back on when they are left empty. */
export function wordingOf(min: number, max: number): z.ZodType<Wording, Wording> {
  const other = line({ max }).optional();
  return z.object({ ko: line({ min, max }), en: other, ja: other, 'zh-CN': other, 'zh-TW': other });
}

/** Usernames or emails. */
export const recipients = z
  .array(line({ min: 1, max: 254 }))
  .min(1)
  .max(100);
