import { and, asc, eq, gte, inArray } from 'drizzle-orm';
import { z } from 'zod';
import { coupons, userCoupons } from '#db/schema/billing/shop.ts';
import { discount, wording } from '#domain/billing/product.ts';
import { after, day } from '#domain/time.ts';
import type { Services, UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import type { Order } from './order.ts';

export const ownedCoupon = discount.extend({
  id: z.string(),
  expiresOn: z.string(),
  expired: z.boolean(),
  reason: wording,
  description: wording,
});

type UserCoupon = typeof userCoupons.$inferSelect;
type Coupon = typeof coupons.$inferSelect;

const expiredShownDays = 7;

export function daysFrom(today: string, days: number): string {
  return after(new Date(today), days * day)
    .toISOString()
    .slice(0, 10);
}

/** A held coupon is listed too: choosing it ends the checkout that holds it. */
export async function listCoupons({ db, clock, user }: UserContext): Promise<z.input<typeof ownedCoupon>[]> {
  const today = clock.today();
  const rows = await db
    .select({
      id: userCoupons.id,
      expiresOn: userCoupons.expiresOn,
      name: coupons.name,
      reason: coupons.reason,
      description: coupons.description,
      kind: coupons.kind,
      value: coupons.value,
    })
    .from(userCoupons)
    .innerJoin(coupons, eq(coupons.id, userCoupons.couponId))
    .where(
      and(
        eq(userCoupons.userId, user.id),
        inArray(userCoupons.state, ['available', 'held']),
        gte(userCoupons.expiresOn, daysFrom(today, -expiredShownDays)),
      ),
    )
    .orderBy(asc(userCoupons.expiresOn), asc(userCoupons.id))
    .limit(200);
  return rows.map((row) => ({ ...row, expired: row.expiresOn < today }));
}

/** The user's coupon, unless it is used or expired. It works through the whole of its last day. */
export async function usableCoupon(
  { db, clock, user }: UserContext,
  id: string,
): Promise<{ owned: UserCoupon; coupon: Coupon }> {
  const [row] = await db
    .select({ owned: userCoupons, coupon: coupons })
    .from(userCoupons)
    .innerJoin(coupons, eq(coupons.id, userCoupons.couponId))
    .where(and(eq(userCoupons.id, id), eq(userCoupons.userId, user.id)));
  if (!row || row.owned.state === 'revoked') throw new AppError('shop.couponNotFound', { status: 404 });
  if (row.owned.state === 'used') throw new AppError('shop.couponUsed', { status: 409 });
  if (row.owned.expiresOn < clock.today()) throw new AppError('shop.couponExpired', { status: 409 });
  return row;
}

/** Moves the order's coupon on. False when the coupon is not where this order left it. */
export async function moveCoupon(
  { db }: Services,
  order: Order,
  from: UserCoupon['state'],
  to: UserCoupon['state'],
): Promise<boolean> {
  if (!order.userCouponId) return true;
  const moved = await db
    .update(userCoupons)
    .set({ state: to, orderId: to === 'available' ? null : order.id })
    .where(
      and(
        eq(userCoupons.id, order.userCouponId),
        eq(userCoupons.state, from),
        from === 'available' ? undefined : eq(userCoupons.orderId, order.id),
      ),
    )
    .returning({ id: userCoupons.id });
  return moved.length > 0;
}

/** The coupon that came with a special package. */
export async function couponFrom({ db }: Services, order: Order): Promise<UserCoupon | undefined> {
  if (order.product.kind !== 'special' || !order.product.coupon) return undefined;
  const [row] = await db
    .select()
    .from(userCoupons)
    .where(and(eq(userCoupons.userId, order.userId), eq(userCoupons.sourceId, order.id)));
  return row;
}
