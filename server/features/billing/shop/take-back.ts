import { eq, sql } from 'drizzle-orm';
import { specialPackages, userCoupons } from '#db/schema/billing/shop.ts';
import type { Services } from '#server/platform/context.ts';
import { takeBackPlan } from '../plans/lifecycle.ts';
import { revokeGrant } from '../wallet/revoke.ts';
import { couponFrom, moveCoupon } from './coupons.ts';
import type { Order } from './order.ts';

/** Takes back the share of the rewards that `refunded` paid for. Safe to repeat. Returns what was already used. */
export async function takeBackRewards(
  services: Services,
  order: Order,
  refunded: number,
): Promise<Order['shortfall']> {
  const { userId, grantId, amount } = order;
  if (grantId === null) return null;
  const inFull = refunded >= amount;
  const share = inFull ? { part: 1, whole: 1 } : { part: refunded, whole: amount };
  const shortfall: Order['shortfall'] = await revokeGrant(services, { userId, grantId, ...share });

  const coupon = inFull ? await couponFrom(services, order) : undefined;
  if (coupon?.state === 'used') shortfall.coupon = 1;
  else if (coupon)
    await services.db
      .update(userCoupons)
      .set({ state: 'revoked', orderId: null })
      .where(eq(userCoupons.id, coupon.id));
  return Object.keys(shortfall).length > 0 ? shortfall : null;
}

/** Undoes a paid order's delivery, once, with the buyer's lock. */
export async function takeBack(services: Services, order: Order): Promise<Order['shortfall']> {
  const { product, periodEnd } = order;
  if (!('rewards' in product) && periodEnd) await takeBackPlan(services, order.userId, product, periodEnd);
  const shortfall = await takeBackRewards(services, order, order.amount);
  if (shortfall) return shortfall;

  // Only a purchase that came back whole frees its coupon and its unit of stock.
  await moveCoupon(services, order, 'used', 'available');
  if (product.kind === 'special') {
    await services.db
      .update(specialPackages)
      .set({ soldCount: sql`${specialPackages.soldCount} - 1` })
      .where(eq(specialPackages.id, product.id));
  }
  return null;
}
