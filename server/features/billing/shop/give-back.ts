import { eq, sql } from 'drizzle-orm';
import { specialPackages, userCoupons } from '#db/schema/billing/shop.ts';
import type { Services } from '#server/platform/context.ts';
import { resumePlan } from '../plans/lifecycle.ts';
import { grant } from '../wallet/grant.ts';
import { restoreGrant } from '../wallet/revoke.ts';
import { couponFrom, moveCoupon } from './coupons.ts';
import type { Order } from './order.ts';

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
