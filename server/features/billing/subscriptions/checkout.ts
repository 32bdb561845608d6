import { and, eq, inArray } from 'drizzle-orm';
import { orders } from '#db/schema/billing/shop.ts';
import { lockUser } from '#db/sql.ts';
import type { ProviderName } from '#domain/billing/orders.ts';
import { isAbove, prorate } from '#domain/billing/periods.ts';
import { billFor, type Bill } from '#domain/billing/pricing.ts';
import type { PlanProduct } from '#domain/billing/product.ts';
import type { PlanTier } from '#domain/money.ts';
import type { Services, UserContext, UserRequestContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { enforce } from '#server/platform/rate-limit.ts';
import { planOf } from '../plans/plan-of.ts';
import { isRunning, renewalWonOf, subscriptionOf, type Subscription } from '../plans/subscription.ts';
import { openProvider, type Order } from '../shop/order.ts';
import { checkouts, findOrder, insertOrder } from '../shop/pay.ts';
import { savedCardsOf } from '../shop/payers.ts';
import { cancelOrder } from '../shop/settle.ts';

/** A user has at most one, which a unique index enforces, so that no month can be paid for twice. */
export async function openPlanOrder({ db }: Services, userId: string): Promise<Order | undefined> {
  const [order] = await db
    .select()
    .from(orders)
    .where(
      and(
        eq(orders.userId, userId),
        eq(orders.state, 'pending'),
        inArray(orders.kind, ['subscribe', 'upgrade', 'renewal']),
      ),
    );
  return order;
}

export function renewalOf(subscription: Subscription): PlanProduct {
  const { tier, periodEnd } = subscription;
  return { kind: 'renewal', tier, monthlyWon: renewalWonOf(subscription), follows: periodEnd.toISOString() };
}

/** A running plan is charged where its card is. Undefined when the shop is closed. */
export async function renewingProvider(
  services: Services,
  userId: string,
): Promise<ProviderName | undefined> {
  return (await savedCardsOf(services, userId))[0]?.provider ?? services.payments[0]?.name;
}

export function priced(product: PlanProduct): Bill & { product: PlanProduct; currency: 'KRW' } {
  const won =
    product.kind === 'upgrade' ? product.proration.charge - product.proration.credit : product.monthlyWon;
  return { ...billFor(won, 'KRW'), product, currency: 'KRW' };
}

async function subscribeOrUpgrade(ctx: UserContext, tier: PlanTier): Promise<PlanProduct> {
  const current = await subscriptionOf(ctx, ctx.user.id);
  const { monthlyWon } = await planOf(ctx, { planTier: tier });
  if (!current || !isRunning(current)) return { kind: 'subscribe', tier, monthlyWon };

  const now = ctx.clock.now();
  if (tier === current.tier) throw new AppError('subscriptions.samePlan', { status: 409 });
  if (!isAbove(tier, current.tier)) throw new AppError('subscriptions.noDowngrade', { status: 409 });
  if (now >= current.periodEnd) throw new AppError('subscriptions.renewalDue', { status: 409 });
  return {
    kind: 'upgrade',
    tier,
    monthlyWon,
    from: {
      tier: current.tier,
      monthlyWon: current.monthlyWon,
      ...(current.cancelAtPeriodEnd && { cancelAtPeriodEnd: true }),
    },
    periodEnd: current.periodEnd.toISOString(),
    proration: prorate(
      current.monthlyWon,
      monthlyWon,
      { start: current.periodStart, end: current.periodEnd },
      now,
    ),
  };
}

async function overdueRenewal(ctx: UserContext): Promise<PlanProduct> {
  const current = await subscriptionOf(ctx, ctx.user.id);
  if (current?.state !== 'pastDue' && current?.state !== 'suspended')
    throw new AppError('subscriptions.nothingOwed', { status: 409 });
  return renewalOf(current);
}

/** Opens a checkout for a plan, or for the payment that failed, in place of any that was left open. */
export async function startPlanCheckout(
  ctx: UserRequestContext,
  requestId: string,
  request: PlanTier | 'retry',
): Promise<Order> {
  const { db, user } = ctx;
  const forWon = openProvider(ctx).name;
  const first = await findOrder(ctx, requestId, request);
  if (first) return first;
  await enforce(ctx, checkouts, user.id);
  const leftOpen = await openPlanOrder(ctx, user.id);
  if (leftOpen && !leftOpen.automatic && leftOpen.requestId !== requestId) await cancelOrder(ctx, leftOpen);

  return db.transaction(async () => {
    await lockUser(db, user.id);
    const twin = await findOrder(ctx, requestId, request);
    if (twin) return twin;
    if (await openPlanOrder(ctx, user.id))
      throw new AppError('subscriptions.paymentInProgress', { status: 409 });
    const product = request === 'retry' ? await overdueRenewal(ctx) : await subscribeOrUpgrade(ctx, request);
    const provider =
      product.kind === 'subscribe' ? forWon : ((await renewingProvider(ctx, user.id)) ?? forWon);
    return insertOrder(ctx, { ...priced(product), userId: user.id, requestId, request, provider });
  });
}
