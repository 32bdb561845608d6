import { and, eq } from 'drizzle-orm';
import { z } from 'zod';
import { orders } from '#db/schema/billing/shop.ts';
import { lockUser, only } from '#db/sql.ts';
import { payCurrencies, priceWith, type Bill } from '#domain/billing/pricing.ts';
import { id } from '#domain/schemas.ts';
import { after, hour, minute } from '#domain/time.ts';
import type { Services, UserContext, UserRequestContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { enforce, type RateLimit } from '#server/platform/rate-limit.ts';
import { offerOf } from './catalogue.ts';
import { moveCoupon, usableCoupon } from './coupons.ts';
import { openProvider } from './gateway.ts';
import { ownOrder, type Order } from './order.ts';
import { cancelOrder } from './settle.ts';

export const newCheckout = z.object({
  /** Made by the caller. Sending it again returns the same order. */
  requestId: id,
  /** A package or a special package. */
  packageId: z.uuid('shop.selectPackage'),
  couponId: id.optional(),
  currency: z.enum(payCurrencies).default('KRW'),
});

const checkoutLifetimeMs = 30 * minute;

/** Also slows anyone who would use the shop to try out stolen cards. */
export const checkouts: RateLimit = { name: 'checkouts', hits: 60, windowMs: hour };

type NewOrder = Bill &
  Pick<
    typeof orders.$inferInsert,
    'userId' | 'requestId' | 'request' | 'product' | 'currency' | 'provider' | 'userCouponId' | 'automatic'
  >;

/** Call it with the buyer's lock. */
export async function insertOrder({ db, clock, payments }: Services, order: NewOrder): Promise<Order> {
  const createdAt = clock.now();
  const row = {
    ...order,
    kind: order.product.kind,
    isTest: payments?.isTest,
    createdAt,
    expiresAt: after(createdAt, checkoutLifetimeMs),
  };
  return only(await db.insert(orders).values(row).returning());
}

/** The order that this request already made. */
export async function findOrder(
  { db, user }: UserContext,
  requestId: string,
  request: string,
): Promise<Order | undefined> {
  const [first] = await db
    .select()
    .from(orders)
    .where(and(eq(orders.userId, user.id), eq(orders.requestId, requestId)));
  if (first && first.request !== request) throw new AppError('wallet.requestReused', { status: 409 });
  return first;
}

export async function startCheckout(
  ctx: UserRequestContext,
  { requestId, packageId, couponId, currency }: z.output<typeof newCheckout>,
): Promise<Order> {
  const { db, user } = ctx;
  const provider = openProvider(ctx).name;
  const request = [packageId, couponId, currency].join();
  const first = await findOrder(ctx, requestId, request);
  if (first) return first;
  await enforce(ctx, checkouts, user.id);

  // A checkout left open in another tab gives its coupon up, once the provider has stopped its payment.
  const holderId = couponId && (await usableCoupon(ctx, couponId)).owned.orderId;
  const holder = holderId ? await ownOrder(ctx, holderId) : undefined;
  if (holder && holder.requestId !== requestId) await cancelOrder(ctx, holder);

  return db.transaction(async () => {
    await lockUser(db, user.id);
    const twin = await findOrder(ctx, requestId, request);
    if (twin) return twin;
    const { goods, price } = await offerOf(ctx, packageId);
    if (couponId && goods.kind === 'special') throw new AppError('shop.couponNotForSpecials');
    const coupon = couponId ? (await usableCoupon(ctx, couponId)).coupon : undefined;
    const order = await insertOrder(ctx, {
      ...priceWith(price, currency, coupon),
      userId: user.id,
      requestId,
      request,
      product: goods,
      currency,
      provider,
      userCouponId: couponId,
    });
    if (!(await moveCoupon(ctx, order, 'available', 'held')))
      throw new AppError('shop.couponHeld', { status: 409 });
    return order;
  });
}
