import { and, eq, sql } from 'drizzle-orm';
import { orders, specialPackages, userCoupons } from '#db/schema/billing/shop.ts';
import type { RefundCause } from '#domain/billing/orders.ts';
import type { Goods, Reward } from '#domain/billing/product.ts';
import type { Asset } from '#domain/money.ts';
import type { Services } from '#server/platform/context.ts';
import { deliverPlan } from '../plans/lifecycle.ts';
import { grant } from '../wallet/grant.ts';
import { boughtBefore, inStock } from './catalogue.ts';
import { daysFrom, moveCoupon } from './coupons.ts';
import type { Order } from './order.ts';

type Delivery = Partial<Pick<Order, 'grantId' | 'periodStart' | 'periodEnd'>>;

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

/** Hands over what was paid for, or changes nothing and says why it cannot. Call it with the buyer's lock. */
export async function deliver(services: Services, order: Order): Promise<Delivery | RefundCause> {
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
