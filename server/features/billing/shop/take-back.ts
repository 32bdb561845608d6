import { eq, sql } from 'drizzle-orm';
import { specialPackages, userCoupons } from '#db/schema/billing/shop.ts';
import type { Services } from '#server/platform/context.ts';
import { resumePlan, takeBackPlan } from '../plans/lifecycle.ts';
import { grant } from '../wallet/grant.ts';
import { restoreGrant, revokeGrant } from '../wallet/revoke.ts';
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

/** The time that a plan's payment lost: as days of that plan where it can run again, and otherwise as cash. */
async function giveBackTime(services: Services, order: Order): Promise<Partial<Order>> {
  const { id, userId, kind, amount, periodStart: start, periodEnd: end, refundedAt } = order;
  if (!start || !end || !refundedAt || refundedAt >= end) return {};
  const lostMs = end.getTime() - refundedAt.getTime();
  const month = kind === 'upgrade' ? undefined : await resumePlan(services, userId, { start, end }, lostMs);
  if (month) return { periodStart: month.start, periodEnd: month.end };

  const cash = Math.ceil(amount * Math.min(1, lostMs / (end.getTime() - start.getTime())));
  await grant(services, {
    userId,
    key: `dispute:${id}:${refundedAt.getTime()}`,
    reason: 'purchase',
    items: [{ asset: 'cash', amount: cash, expiresInHours: null }],
  });
  return {};
}

/** Undoes `takeBack`, with the buyer's lock. Returns what changes in the order. */
export async function giveBack(services: Services, order: Order): Promise<Partial<Order>> {
  const { db } = services;
  const { userId, grantId, product } = order;
  if (grantId === null) return giveBackTime(services, order);

  await restoreGrant(services, userId, grantId);
  const coupon = await couponFrom(services, order);
  if (coupon?.state === 'revoked')
    await db.update(userCoupons).set({ state: 'available' }).where(eq(userCoupons.id, coupon.id));
  // A purchase with a shortfall never gave up its unit of stock, or the coupon that it used.
  if (order.shortfall) return {};

  if (product.kind === 'special') {
    const { soldCount, stock } = specialPackages;
    // Its unit may have been sold again meanwhile, and both buyers have paid.
    await db
      .update(specialPackages)
      .set({
        soldCount: sql`${soldCount} + 1`,
        stock: sql`case when ${stock} = ${soldCount} then ${stock} + 1 else ${stock} end`,
      })
      .where(eq(specialPackages.id, product.id));
  }
  return (await moveCoupon(services, order, 'available', 'used')) ? {} : { userCouponId: null };
}
