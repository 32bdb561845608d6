// What payments do to a subscription. Every function here runs with the user's lock.
import type { Decline } from '#domain/billing/orders.ts';
import { failuresBeforeSuspension, isAbove, monthAfter, type Period } from '#domain/billing/periods.ts';
import type { PlanProduct } from '#domain/billing/product.ts';
import { after, day } from '#domain/time.ts';
import { notify } from '#server/features/base/index.ts';
import type { Services } from '#server/platform/context.ts';
import { changeSubscription, isRunning, subscriptionOf, type Subscription } from './subscription.ts';

const retryAfterMs = day;
// Later than this, as after an outage, a renewal starts a fresh month instead of paying for days gone by.
const continuityMs = 7 * day;

async function startPeriod(
  services: Services,
  userId: string,
  { tier, monthlyWon }: PlanProduct,
  previous?: Subscription,
): Promise<Period> {
  const start = previous?.periodEnd ?? services.clock.now();
  const anchor = previous?.anchor ?? start;
  const end = monthAfter(start, anchor, services.config.timeZone);
  await changeSubscription(services, {
    userId,
    tier,
    monthlyWon,
    priceChange: previous?.priceChange?.monthlyWon === monthlyWon ? null : (previous?.priceChange ?? null),
    state: 'active',
    cancelAtPeriodEnd: false,
    anchor,
    periodStart: start,
    periodEnd: end,
    dueAt: end,
    failures: 0,
    decline: null,
  });
  return { start, end };
}

function awaits(current: Subscription, product: PlanProduct): boolean {
  if (product.kind !== 'renewal' || current.state === 'expired' || current.cancelAtPeriodEnd) return false;
  return current.tier === product.tier && current.periodEnd.toISOString() === product.follows;
}

/** The period that the payment bought, or undefined when the subscription is no longer what it was priced for. */
export async function deliverPlan(
  services: Services,
  userId: string,
  product: PlanProduct,
): Promise<Period | undefined> {
  const current = await subscriptionOf(services, userId);
  const now = services.clock.now();
  if (product.kind === 'subscribe')
    return current && isRunning(current) ? undefined : startPeriod(services, userId, product);
  if (!current) return undefined;

  if (product.kind === 'renewal') {
    if (!awaits(current, product)) return undefined;
    const unbroken = isRunning(current) && now < after(current.periodEnd, continuityMs);
    return startPeriod(services, userId, product, unbroken ? current : undefined);
  }

  const { state, tier, periodEnd } = current;
  const asPriced =
    state === 'active' && tier === product.from.tier && periodEnd.toISOString() === product.periodEnd;
  if (!asPriced || now >= periodEnd) return undefined;
  await changeSubscription(services, {
    ...current,
    tier: product.tier,
    monthlyWon: product.monthlyWon,
    priceChange: null,
    cancelAtPeriodEnd: false,
  });
  return { start: now, end: periodEnd };
}

export async function recordFailedRenewal(
  services: Services,
  userId: string,
  product: PlanProduct,
  decline: Decline,
): Promise<void> {
  const current = await subscriptionOf(services, userId);
  if (!current || !awaits(current, product)) return;
  const failures = current.failures + 1;
  await changeSubscription(services, {
    ...current,
    failures,
    decline,
    state: failures >= failuresBeforeSuspension ? 'suspended' : 'pastDue',
    dueAt: after(services.clock.now(), retryAfterMs),
  });
  await notify(services, [userId], {
    kind: failures >= failuresBeforeSuspension ? 'planSuspended' : 'renewalFailed',
    subject: `${current.periodEnd.toISOString()} ${failures}`,
    url: '/subscription/payment-failed',
    isImportant: true,
  });
}

export function endSubscription(services: Services, current: Subscription): Promise<void> {
  const now = services.clock.now();
  const periodEnd = now < current.periodEnd ? now : current.periodEnd;
  return changeSubscription(services, { ...current, state: 'expired', cancelAtPeriodEnd: false, periodEnd });
}

/** Undoes a refunded payment, if it was for the period that is running. */
export async function takeBackPlan(
  services: Services,
  userId: string,
  product: PlanProduct,
  periodEnd: Date,
): Promise<void> {
  const current = await subscriptionOf(services, userId);
  if (!current || !isRunning(current) || current.periodEnd.getTime() !== periodEnd.getTime()) return;
  if (product.kind !== 'upgrade') return endSubscription(services, current);
  // An earlier upgrade may have been taken back first, and a refund never raises the plan.
  if (isAbove(current.tier, product.from.tier))
    await changeSubscription(services, { ...current, ...product.from, priceChange: null });
}

/**
 * Runs a month that was taken back for the time that it had left, without renewing it. Returns where the month now
 * lies, or undefined when the user has subscribed again since.
 */
export async function resumePlan(
  services: Services,
  userId: string,
  month: Period,
  leftMs: number,
): Promise<Period | undefined> {
  const current = await subscriptionOf(services, userId);
  if (current?.state !== 'expired' || current.periodStart.getTime() !== month.start.getTime())
    return undefined;
  const end = after(services.clock.now(), leftMs);
  // It keeps its length, by which an upgrade is priced.
  const start = after(end, month.start.getTime() - month.end.getTime());
  await changeSubscription(services, {
    ...current,
    state: 'active',
    cancelAtPeriodEnd: true,
    anchor: end,
    periodStart: start,
    periodEnd: end,
    dueAt: end,
  });
  return { start, end };
}
