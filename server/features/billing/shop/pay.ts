// A payment, from the top: `startCheckout` opens an order, and `pay` charges it. With the provider's own form or window,
// `prepare` and `confirm` take the place of `pay`. Either way the provider's answer goes on to settle.ts.
import { and, eq } from 'drizzle-orm';
import { z } from 'zod';
import { orders } from '#db/schema/billing/shop.ts';
import { lockUser, only } from '#db/sql.ts';
import { mockMethods, type Decline } from '#domain/billing/orders.ts';
import { payCurrencies, priceWith, type Bill } from '#domain/billing/pricing.ts';
import { id } from '#domain/schemas.ts';
import { after, hour, minute } from '#domain/time.ts';
import type { Services, UserContext, UserRequestContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { enforce, type RateLimit } from '#server/platform/rate-limit.ts';
import type { Charge, Payment } from '#server/providers/payment/types.ts';
import { offerOf } from './catalogue.ts';
import { moveCoupon, usableCoupon } from './coupons.ts';
import {
  ask,
  isCurrent,
  openProvider,
  ownOrder,
  providerOf,
  updateOrder,
  withOrder,
  type Order,
} from './order.ts';
import { customerOf, savedCardOf } from './payers.ts';
import { acceptPayment, cancelOrder, settleWith } from './settle.ts';

export const newCheckout = z.object({
  /** Made by the caller. Sending it again returns the same order. */
  requestId: id,
  /** A package or a special package. */
  packageId: z.uuid('shop.selectPackage'),
  couponId: id.optional(),
  currency: z.enum(payCurrencies).default('KRW'),
});

export const payInput = z.object({
  orderId: id,
  /** The saved card, or one of the mock provider's methods. An order with nothing to pay needs none. */
  method: z.enum(['saved', ...mockMethods]).default('saved'),
  keepCard: z.boolean().default(false),
});

export const confirmInput = z.object({
  orderId: id,
  /** What Toss's window added to the return address, where the reference is called `orderId`. */
  approval: z
    .object({ paymentKey: z.string().max(200), reference: z.string().max(64), amount: z.string().max(20) })
    .optional(),
});

const checkoutLifetimeMs = 30 * minute;

/** Also slows anyone who would use the shop to try out stolen cards. */
export const checkouts: RateLimit = { name: 'checkouts', hits: 60, windowMs: hour };

export async function startCheckout(
  ctx: UserRequestContext,
  { requestId, packageId, couponId, currency }: z.output<typeof newCheckout>,
): Promise<Order> {
  const { db, user } = ctx;
  const provider = openProvider(ctx, currency).name;
  const request = [packageId, couponId, currency].join();
  const first = await findOrder(ctx, requestId, request);
  if (first) return first;
  await enforce(ctx, checkouts, user.id);
  if (couponId) await freeCoupon(ctx, couponId, requestId);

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

export async function pay(
  ctx: UserRequestContext,
  { orderId, method, keepCard }: z.output<typeof payInput>,
): Promise<Order> {
  const order = await payable(ctx, orderId);
  if (order.state !== 'pending') return reported(order);
  if (order.amount === 0) return reported(await acceptFree(ctx, order));
  const card = await cardFor(ctx, order, method);
  return reported(await charge(ctx, order, { card, present: true, keepCard }));
}

async function charge(services: Services, known: Order, attempt: Charge): Promise<Order> {
  const order = await withPayment(services, known);
  const { paymentId } = order;
  if (order.state !== 'pending' || !paymentId) return order;
  return afterAttempt(
    services,
    order,
    await ask(services, order, (gateway) => gateway.charge(paymentId, attempt)),
  );
}

async function afterAttempt(services: Services, order: Order, payment: Payment): Promise<Order> {
  if (payment.status === 'open') return noteDecline(services, order, payment.decline ?? 'declined');
  return { ...(await settleWith(services, order, payment)), decline: null };
}

/** What the provider's card form needs. There is no secret when nothing is left to pay. */
export async function prepare(
  ctx: UserRequestContext,
  orderId: string,
): Promise<{ clientSecret: string | null }> {
  const known = await payable(ctx, orderId);
  const order = known.state === 'pending' && known.amount > 0 ? await withPayment(ctx, known) : known;
  const { paymentId } = order;
  if (order.state !== 'pending' || !paymentId) return { clientSecret: null };
  const payment = await ask(ctx, order, (gateway) => gateway.getPayment(paymentId));
  return { clientSecret: payment.status === 'open' ? payment.clientSecret : null };
}

/** The browser says that it has paid. Only the provider's answer counts. */
export async function confirm(
  ctx: UserRequestContext,
  { orderId, approval }: z.output<typeof confirmInput>,
): Promise<Order> {
  if (approval) return reported(await approve(ctx, await payable(ctx, orderId), approval));
  const known = await ownOrder(ctx, orderId);
  const { paymentId } = known;
  const payment = paymentId ? await ask(ctx, known, (gateway) => gateway.getPayment(paymentId)) : undefined;
  const order = payment ? await settleWith(ctx, known, payment) : known;
  if (order.state !== 'pending') return reported(order);
  throw new AppError(payment?.status === 'processing' ? 'shop.stillChecking' : 'shop.notCompleted', {
    status: 402,
  });
}

/** No money has moved yet, so whatever does not match the order is simply never sent on. */
async function approve(
  ctx: UserRequestContext,
  order: Order,
  { amount, ...approval }: NonNullable<z.output<typeof confirmInput>['approval']>,
): Promise<Order> {
  const { paymentId } = order;
  if (order.state !== 'pending') return order;
  // A plan is paid with a billing key, which it needs in order to renew.
  if (!('rewards' in order.product)) throw new AppError('shop.planNeedsCard');
  const isItsOwn =
    paymentId && approval.reference.startsWith(paymentId) && /^\w[\w.=-]*$/.test(approval.paymentKey);
  if (!isItsOwn || amount !== String(order.amount)) throw new AppError('shop.approvalMismatch');
  await enforce(ctx, checkouts, ctx.user.id);
  const payment = await ask(
    ctx,
    order,
    (gateway) => gateway.approve?.(paymentId, approval) ?? gateway.getPayment(paymentId),
  );
  return afterAttempt(ctx, order, payment);
}

/** A renewal. One that is declined is closed, which counts as a failed payment; an outage does not. */
export async function chargeSavedCard(services: Services, order: Order): Promise<void> {
  const card = isCurrent(services, order) ? await savedCardOf(services, order) : null;
  const tried = card
    ? await charge(services, order, { card, present: false })
    : await noteDecline(services, order, 'noCard');
  if (tried.state === 'pending' && tried.decline) await cancelOrder(services, tried);
}

type NewOrder = Bill &
  Pick<
    typeof orders.$inferInsert,
    'userId' | 'requestId' | 'request' | 'product' | 'currency' | 'provider' | 'userCouponId' | 'automatic'
  >;

/** Call it with the buyer's lock. */
export async function insertOrder(services: Services, order: NewOrder): Promise<Order> {
  const { db, clock } = services;
  const createdAt = clock.now();
  const row = {
    ...order,
    kind: order.product.kind,
    isTest: providerOf(services, order)?.isTest,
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

/** A checkout left open in another tab gives its coupon up, once the provider has stopped its payment. */
async function freeCoupon(ctx: UserContext, couponId: string, requestId: string): Promise<void> {
  const { orderId } = (await usableCoupon(ctx, couponId)).owned;
  const holder = orderId ? await ownOrder(ctx, orderId) : undefined;
  if (holder && holder.requestId !== requestId) await cancelOrder(ctx, holder);
}

function acceptFree(services: Services, order: Order): Promise<Order> {
  return withOrder(services, order, async (now) =>
    now.state === 'pending' ? acceptPayment(services, now) : now,
  );
}

async function cardFor(
  ctx: Services,
  order: Order,
  method: z.output<typeof payInput>['method'],
): Promise<Charge['card']> {
  // Toss allows billing keys for subscriptions alone.
  if (order.provider === 'toss' && 'rewards' in order.product) throw new AppError('shop.windowOnly');
  if (method !== 'saved' && order.provider !== 'mock') throw new AppError('shop.cardFormOnly');
  if (method === 'bank' && !('rewards' in order.product)) throw new AppError('shop.planNeedsCard');
  const card = method === 'saved' ? await savedCardOf(ctx, order) : { id: method };
  if (!card) throw new AppError('shop.noCard');
  return card;
}

/** Gives the order its payment at the provider. When two callers race, the first one stored is the one that counts. */
async function withPayment(services: Services, order: Order): Promise<Order> {
  if (order.paymentId) return order;
  const customerId = await customerOf(services, order);
  const { id: orderId, amount, currency, kind, automatic } = order;
  const keepCard = kind === 'subscribe' || (kind === 'renewal' && !automatic);
  const priceId = 'rewards' in order.product ? order.product.priceId : undefined;
  const payment = await ask(services, order, (gateway) =>
    gateway.createPayment({ orderId, customerId, amount, currency, keepCard, priceId }),
  );
  return withOrder(services, order, async (current) =>
    current.paymentId || current.state !== 'pending'
      ? current
      : updateOrder(services, current, { paymentId: payment.id, customerId }),
  );
}

function noteDecline(services: Services, order: Order, decline: Decline): Promise<Order> {
  return withOrder(services, order, async (current) =>
    current.state === 'pending' ? updateOrder(services, current, { decline }) : current,
  );
}

/** The order, once it is certain that paying it now makes sense. */
async function payable(ctx: UserRequestContext, orderId: string): Promise<Order> {
  openProvider(ctx);
  const order = await ownOrder(ctx, orderId);
  if (order.state !== 'pending') return order;
  if (order.expiresAt <= ctx.clock.now()) return cancelOrder(ctx, order);
  if (order.product.kind !== 'special') return order;
  try {
    await offerOf(ctx, order.product.id);
    return order;
  } catch (error) {
    const closed = await cancelOrder(ctx, order);
    if (closed.state === 'cancelled') throw error;
    return closed;
  }
}

/** Tells the buyer of any outcome but a delivery or a payment that is still going through. */
function reported(order: Order): Order {
  if (order.state === 'cancelled') throw new AppError('shop.checkoutEnded', { status: 409 });
  if (order.state === 'pending' && order.decline)
    throw new AppError(`shop.${order.decline}`, { status: 402 });
  return order;
}
