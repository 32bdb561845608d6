import { notify } from '#server/features/base/index.ts';
import type { Services } from '#server/platform/context.ts';
import type { Order } from './order.ts';

function written({ currency }: Order, minorUnits: number): string {
  const amount = currency === 'USD' ? minorUnits / 100 : minorUnits;
  return new Intl.NumberFormat('en', { style: 'currency', currency }).format(amount);
}

/** Tells of any money that moved between two states of an order. */
export async function tellBuyer(services: Services, before: Order, order: Order): Promise<void> {
  const { id, userId, amount, refundedAmount } = order;
  const url = `/payment-history/${id}`;
  if (order.state === 'paid' && before.disputed)
    await notify(services, [userId], { kind: 'purchaseRestored', subject: id, url });
  else if (order.state === 'paid' && before.state !== 'paid')
    await notify(services, [userId], {
      kind: 'paymentReceived',
      subject: id,
      params: { amount: written(order, amount) },
      url,
    });
  if (refundedAmount > before.refundedAmount)
    await notify(services, [userId], {
      kind: 'paymentRefunded',
      subject: `${id} ${refundedAmount}`,
      params: { amount: written(order, refundedAmount - before.refundedAmount) },
      url,
    });
}
