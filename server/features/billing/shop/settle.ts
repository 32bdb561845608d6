// The one path from a provider's word to a delivery. The browser, the webhook and the jobs all come through it.
import type { RefundCause } from '#domain/billing/orders.ts';
import type { Services } from '#server/platform/context.ts';
import type { Payment } from '#server/providers/payment/types.ts';
import { recordFailedRenewal } from '../plans/lifecycle.ts';
import { moveCoupon } from './coupons.ts';
import { deliver } from './deliver.ts';
import { ask, isCurrent } from './gateway.ts';
import { giveBack } from './give-back.ts';
import { updateOrder, withOrder, type Order } from './order.ts';
import { setCard } from './payers.ts';
import { takeBack, takeBackRewards } from './take-back.ts';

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

/** Sends back what a `refunding` order owes. If the provider cannot be reached, reconciliation tries again. */
export async function payBack(services: Services, order: Order): Promise<Order> {
  const { paymentId } = order;
  if (order.state !== 'refunding' || !paymentId) return order;
  const payment = await ask(services, order, (gateway) => gateway.refund(paymentId)).catch(() => undefined);
  return payment ? apply(services, order, payment) : order;
}

/** Takes a payment that was read from the provider after `order` was read from the database. */
export async function settleWith(services: Services, order: Order, payment: Payment): Promise<Order> {
  return payBack(services, await apply(services, order, payment));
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
