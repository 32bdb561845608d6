// The one path from a provider's word to a delivery, from the top. The browser, the webhook and the jobs all take it.
import { and, eq, sql } from 'drizzle-orm';
import { orders, specialPackages, userCoupons } from '#db/schema/billing/shop.ts';
import type { RefundCause } from '#domain/billing/orders.ts';
import type { Goods, Reward } from '#domain/billing/product.ts';
import type { Asset } from '#domain/money.ts';
import type { Services } from '#server/platform/context.ts';
import type { Payment } from '#server/providers/payment/types.ts';
import { deliverPlan, recordFailedRenewal } from '../plans/lifecycle.ts';
import { grant } from '../wallet/grant.ts';
import { boughtBefore, inStock } from './catalogue.ts';
import { daysFrom, moveCoupon } from './coupons.ts';
import { ask, isCurrent, updateOrder, withOrder, type Order } from './order.ts';
import { setCard } from './payers.ts';
import { giveBack, takeBack, takeBackRewards } from './take-back.ts';

/** Takes a payment that was read from the provider after `order` was read from the database. */
export async function settleWith(services: Services, order: Order, payment: Payment): Promise<Order> {
  return payBack(services, await apply(services, order, payment));
}

/** Only a won dispute moves an order back, so a repeated or outdated view of its payment changes nothing. */
function apply(services: Services, known: Order, payment: Payment): Promise<Order> {
  return withOrder(services, known, async (current) => {
    let order = current;
    if (payment.status === 'cancelled' && order.state === 'pending') return closeUnpaid(services, order);
    if (payment.status !== 'succeeded') return order;

    // Its dispute began or ended while the provider was being asked, so this answer may be the older one.
    if (known.disputed !== order.disputed && payment.disputed !== order.disputed) return order;
    if (order.disputed && !payment.disputed) return winDispute(services, order, payment);

    if (order.state === 'pending' || order.state === 'cancelled')
      order = await acceptPayment(services, order, payment);
    if (order.state === 'paid') return followReversal(services, order, payment);
    if (order.state === 'refunding' && isReturned(payment)) {
      const flag = order.flag === 'refundFailed' ? null : order.flag;
      order = await updateOrder(services, order, { state: 'refunded', refundedAmount: payment.amount, flag });
    }
    // A dispute on top of our own refund can take the money a second time, unless an admin answers it.
    if (payment.disputed && !order.disputed && order.refundCause !== 'provider')
      return updateOrder(services, order, { flag: 'dispute', disputed: true });
    // It was refunded before the provider was asked, so the bank has sent the refund back.
    if (known.state === 'refunded' && !known.disputed && !isReturned(payment))
      return updateOrder(services, order, { flag: 'refundFailed' });
    return order;
  });
}

/** Money has arrived, or none was due: deliver, or else owe it back. Call it with the buyer's lock. */
export async function acceptPayment(services: Services, order: Order, payment?: Payment): Promise<Order> {
  const now = services.clock.now();
  const received = {
    paidAt: now,
    decline: null,
    paidWith: payment && (payment.card?.label ?? 'bank'),
    invoiceNumber: `INY-${services.clock.today().replaceAll('-', '')}-${String(order.serial).padStart(6, '0')}`,
  };
  const outcome = refusalOf(order, payment) ?? (await deliver(services, order));
  if (typeof outcome !== 'string') {
    if (payment?.keepCard && payment.card) await setCard(services, order, payment.card);
    return updateOrder(services, order, { ...received, ...outcome, state: 'paid' });
  }
  await moveCoupon(services, order, 'held', 'available');
  return updateOrder(services, order, {
    ...received,
    state: payment ? 'refunding' : 'refunded',
    refundCause: outcome,
    refundedAt: now,
    flag: outcome === 'mismatch' ? 'mismatch' : null,
  });
}

type Delivery = Partial<Pick<Order, 'grantId' | 'periodStart' | 'periodEnd'>>;

/** Hands over what was paid for, or changes nothing and says why it cannot. Call it with the buyer's lock. */
async function deliver(services: Services, order: Order): Promise<Delivery | RefundCause> {
  const { userId, product } = order;
  if (!('rewards' in product)) {
    const period = await deliverPlan(services, userId, product);
    return period ? { periodStart: period.start, periodEnd: period.end } : 'planChanged';
  }

  if (product.kind === 'special') {
    const obstacle = await takeUnit(services, userId, product.id);
    if (obstacle) return obstacle;
    if (product.coupon) {
      const expiresOn = daysFrom(services.clock.today(), product.coupon.days);
      await services.db
        .insert(userCoupons)
        .values({ userId, couponId: product.coupon.id, sourceId: order.id, expiresOn });
    }
  } else if (!(await moveCoupon(services, order, 'held', 'used'))) {
    return 'couponGone';
  }

  const items = withPaidWon(order, product);
  const { journalId } = await grant(services, {
    userId,
    key: `order:${order.id}`,
    reason: 'purchase',
    items,
    isMock: order.isTest === true,
  });
  return { grantId: journalId };
}

/** Sends back what a `refunding` order owes. If the provider cannot be reached, reconciliation tries again. */
export async function payBack(services: Services, order: Order): Promise<Order> {
  const { paymentId } = order;
  if (order.state !== 'refunding' || !paymentId) return order;
  const payment = await ask(services, order, (gateway) => gateway.refund(paymentId)).catch(() => undefined);
  return payment ? apply(services, order, payment) : order;
}

export async function syncOrder(services: Services, order: Order): Promise<Order> {
  const { paymentId } = order;
  if (!paymentId) return order;
  return settleWith(services, order, await ask(services, order, (gateway) => gateway.getPayment(paymentId)));
}

/** The provider stops the payment first. If it had just gone through, the order is delivered instead. */
export async function cancelOrder(services: Services, known: Order): Promise<Order> {
  const order = await withOrder(services, known, async (current) => {
    const payable = current.paymentId !== null && isCurrent(services, current);
    return current.state === 'pending' && !payable ? closeUnpaid(services, current) : current;
  });
  const { paymentId } = order;
  if (order.state !== 'pending' || !paymentId) return order;
  return settleWith(services, order, await ask(services, order, (gateway) => gateway.cancel(paymentId)));
}

function matches(order: Order, payment: Payment): boolean {
  return (
    payment.orderId === order.id &&
    payment.customerId === order.customerId &&
    payment.amount === order.amount &&
    payment.currency === order.currency
  );
}

const isReturned = (payment: Payment): boolean => payment.disputed || payment.refunded >= payment.amount;

/** Ends an order that nobody can pay any more. Call it with the buyer's lock. */
async function closeUnpaid(services: Services, order: Order): Promise<Order> {
  const { product, decline } = order;
  await moveCoupon(services, order, 'held', 'available');
  if (order.automatic && decline && product.kind === 'renewal')
    await recordFailedRenewal(services, order.userId, product, decline);
  return updateOrder(services, order, { state: 'cancelled' });
}

function refusalOf(order: Order, payment: Payment | undefined): RefundCause | undefined {
  if (payment && !matches(order, payment)) return 'mismatch';
  return order.state === 'cancelled' ? 'late' : undefined;
}

/** A refund or a dispute that began at the provider. */
async function followReversal(services: Services, order: Order, payment: Payment): Promise<Order> {
  const reversal = { refundCause: 'provider', refundedAt: services.clock.now() } as const;
  if (isReturned(payment)) {
    const shortfall = await takeBack(services, order);
    const flag = payment.disputed ? 'dispute' : shortfall && 'shortfall';
    return updateOrder(services, order, {
      ...reversal,
      state: 'refunded',
      refundedAmount: order.amount,
      shortfall,
      flag,
      disputed: payment.disputed,
    });
  }
  if (payment.refunded <= order.refundedAmount) return order;
  const shortfall = await takeBackRewards(services, order, payment.refunded);
  return updateOrder(services, order, {
    ...reversal,
    refundedAmount: payment.refunded,
    shortfall,
    flag: 'partialRefund',
  });
}

/** The money is ours again. The buyer gets the goods back, or the refund that the dispute had held up. */
async function winDispute(services: Services, order: Order, payment: Payment): Promise<Order> {
  const closed = { disputed: false, flag: null };
  const isOurRefund = order.refundCause !== 'provider';
  if (isReturned(payment))
    return updateOrder(services, order, { ...closed, flag: order.shortfall && 'shortfall' });
  if (isOurRefund)
    return updateOrder(services, order, { ...closed, state: 'refunding', refundedAmount: payment.refunded });
  const restored = await updateOrder(services, order, {
    ...(await giveBack(services, order)),
    ...closed,
    state: 'paid',
    refundCause: null,
    refundedAt: null,
    refundedAmount: 0,
    shortfall: null,
  });
  return followReversal(services, restored, payment);
}

const wonPerUnit: Partial<Record<Asset, number>> = { cash: 1, paint: 20 };
const worthOf = ({ asset, amount }: Reward): number => amount * (wonPerUnit[asset] ?? 0);

/**
 * Spreads the won that were paid over the permanent rewards; a bonus is a gift. Dollars count as the same share
 * of the won price. A bundle's cash never counts above its face value, as the rest paid for tickets and a coupon.
 */
function withPaidWon(order: Order, { kind, priceWon, rewards }: Goods): (Reward & { paidWon?: number })[] {
  const worth = rewards.reduce((sum, reward) => sum + (reward.expiresInHours ? 0 : worthOf(reward)), 0);
  const paid = Math.floor((priceWon * order.amount) / order.listAmount);
  const spread = kind === 'special' ? Math.min(paid, worth) : paid;
  return rewards.map((reward) =>
    reward.expiresInHours
      ? reward
      : { ...reward, paidWon: Math.floor((spread * worthOf(reward)) / (worth || 1)) },
  );
}

async function takeUnit({ db }: Services, userId: string, id: string): Promise<RefundCause | undefined> {
  const special = eq(specialPackages.id, id);
  const oneTime = await db.$count(specialPackages, and(special, eq(specialPackages.oneTime, true)));
  if (oneTime && (await db.$count(orders, boughtBefore(userId, id))) > 0) return 'alreadyBought';
  const taken = await db
    .update(specialPackages)
    .set({ soldCount: sql`${specialPackages.soldCount} + 1` })
    .where(and(special, inStock))
    .returning({ id: specialPackages.id });
  return taken.length > 0 ? undefined : 'soldOut';
}
