import { and, eq, gt } from 'drizzle-orm';
import { orders } from '#db/schema/billing/shop.ts';
import { refundWindowDays } from '#domain/billing/orders.ts';
import { after, day } from '#domain/time.ts';
import type { Services } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { isUntouched } from '../wallet/revoke.ts';
import { couponFrom } from './coupons.ts';
import { isCurrent, updateOrder, withOrder, type Order } from './order.ts';
import { payBack } from './settle.ts';
import { takeBack } from './take-back.ts';

export const refundObstacles = [
  'refundNotPaid',
  'refundUsed',
  'refundTooLate',
  'refundPlan',
  'refundUpgradeFirst',
  'otherProvider',
] as const;

type Asker = 'buyer' | 'admin';
type Obstacle = (typeof refundObstacles)[number];

async function wasUpgraded({ db }: Services, { userId, periodEnd, serial }: Order): Promise<boolean> {
  if (!periodEnd) return false;
  const later = and(
    eq(orders.userId, userId),
    eq(orders.state, 'paid'),
    eq(orders.periodEnd, periodEnd),
    gt(orders.serial, serial),
  );
  return (await db.$count(orders, later)) > 0;
}

/** Why this order cannot be refunded now, if it cannot. */
export async function refundObstacle(
  services: Services,
  order: Order,
  asker: Asker,
): Promise<Obstacle | null> {
  const { paidAt, grantId } = order;
  if (order.state !== 'paid' || !paidAt) return 'refundNotPaid';
  if (order.paymentId && !isCurrent(services, order)) return 'otherProvider';
  if (grantId === null) {
    if (asker === 'buyer') return 'refundPlan';
    return (await wasUpgraded(services, order)) ? 'refundUpgradeFirst' : null;
  }
  if (asker === 'buyer' && services.clock.now() > after(paidAt, refundWindowDays * day))
    return 'refundTooLate';
  const coupon = await couponFrom(services, order);
  return (!coupon || coupon.state === 'available') && (await isUntouched(services, grantId))
    ? null
    : 'refundUsed';
}

/**
 * The goods go back first, so that they cannot be spent while the provider is being asked. From then on the
 * money is owed until the provider confirms it. Asking again changes nothing.
 */
export async function refundOrder(
  services: Services,
  known: Order,
  asker: Asker,
  alongside?: () => Promise<void>,
): Promise<Order> {
  const owing = await withOrder(services, known, async (order) => {
    if (order.state === 'refunding' || order.state === 'refunded') return order;
    const obstacle = await refundObstacle(services, order, asker);
    if (obstacle) throw new AppError(`shop.${obstacle}`, { status: 409, params: { days: refundWindowDays } });
    await takeBack(services, order);
    await alongside?.();
    return updateOrder(services, order, {
      state: order.paymentId ? 'refunding' : 'refunded',
      refundCause: asker,
      shortfall: null,
      refundedAt: services.clock.now(),
    });
  });
  return payBack(services, owing);
}
