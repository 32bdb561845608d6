import { count, desc, eq, sql } from 'drizzle-orm';
import { z } from 'zod';
import { coupons, userCoupons } from '#db/schema/billing/shop.ts';
import { discountKinds } from '#domain/billing/pricing.ts';
import { id } from '#domain/schemas.ts';
import { recordAdminAction } from '#server/features/base/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { amount, reason, recipients, wordingOf } from './inputs.ts';
import { findMembers } from './members.ts';

export const newCoupon = z.object({
  id,
  name: wordingOf(1, 60),
  reason: wordingOf(0, 60).optional(),
  description: wordingOf(0, 200).optional(),
  kind: z.enum(discountKinds),
  value: amount.min(1),
});
export const couponRow = newCoupon.extend({ given: z.number(), used: z.number() });
export const couponGift = z.object({
  requestId: id,
  couponId: id,
  recipients,
  expiresOn: z.iso.date(),
  reason,
});

export async function assertCoupon({ db }: UserContext, couponId: string): Promise<void> {
  if ((await db.$count(coupons, eq(coupons.id, couponId))) === 0)
    throw new AppError('shop.couponNotFound', { status: 404, field: 'couponId' });
}

export function listCoupons({ db }: UserContext): Promise<z.input<typeof couponRow>[]> {
  const { id, name, reason, description, kind, value } = coupons;
  return db
    .select({
      id,
      name,
      reason,
      description,
      kind,
      value,
      given: count(userCoupons.id),
      used: count(sql`case when ${userCoupons.state} = 'used' then 1 end`),
    })
    .from(coupons)
    .leftJoin(userCoupons, eq(userCoupons.couponId, coupons.id))
    .groupBy(coupons.id)
    .orderBy(desc(coupons.createdAt));
}

export function createCoupon(ctx: UserContext, coupon: z.output<typeof newCoupon>): Promise<void> {
  if (coupon.kind === 'percentage' && coupon.value > 100)
    throw new AppError('billingAdmin.overHundred', { field: 'value' });
  return ctx.db.transaction(async () => {
    const added = await ctx.db
      .insert(coupons)
      .values({ ...coupon, createdAt: ctx.clock.now() })
      .onConflictDoNothing()
      .returning();
    if (added.length > 0) await recordAdminAction(ctx, 'coupon.create', coupon.id, coupon);
  });
}

export function giveCoupon(
  ctx: UserContext,
  { requestId, couponId, expiresOn, ...gift }: z.output<typeof couponGift>,
): Promise<{ count: number }> {
  if (expiresOn < ctx.clock.today()) throw new AppError('billingAdmin.pastDay', { field: 'expiresOn' });
  return ctx.db.transaction(async () => {
    await assertCoupon(ctx, couponId);
    const userIds = await findMembers(ctx, gift.recipients, 'recipients');
    const added = await ctx.db
      .insert(userCoupons)
      .values(userIds.map((userId) => ({ userId, couponId, expiresOn, sourceId: requestId })))
      .onConflictDoNothing()
      .returning({ id: userCoupons.id });
    if (added.length > 0)
      await recordAdminAction(ctx, 'coupon.give', couponId, { userIds, expiresOn, reason: gift.reason });
    return { count: userIds.length };
  });
}
