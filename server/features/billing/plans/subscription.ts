import { eq } from 'drizzle-orm';
import { subscriptions } from '#db/schema/billing/subscriptions.ts';
import type { PlanTier } from '#domain/money.ts';
import type { Services } from '#server/platform/context.ts';
import { userTopic } from '#server/platform/events.ts';
import { defineTopic } from '#server/platform/topics.ts';

export type Subscription = typeof subscriptions.$inferSelect;

export const planChanged = defineTopic<{ userId: string; planTier: PlanTier }>();

export async function subscriptionOf({ db }: Services, userId: string): Promise<Subscription | undefined> {
  const [subscription] = await db.select().from(subscriptions).where(eq(subscriptions.userId, userId));
  return subscription;
}

/** The plan still applies while a failed renewal is being tried again. */
export function isRunning({ state }: Subscription): boolean {
  return state === 'active' || state === 'pastDue';
}

/** What the month after this one costs. An announced price counts only from its day. */
export function renewalWonOf({ monthlyWon, priceChange, periodEnd }: Subscription): number {
  return priceChange && periodEnd >= new Date(priceChange.from) ? priceChange.monthlyWon : monthlyWon;
}

/** The only writer of a subscription, so that the user's plan always follows it. Call it with the user's lock. */
export async function changeSubscription(services: Services, next: Subscription): Promise<void> {
  const { db, events } = services;
  await db.insert(subscriptions).values(next).onConflictDoUpdate({ target: subscriptions.userId, set: next });
  await planChanged.announce(services, {
    userId: next.userId,
    planTier: isRunning(next) ? next.tier : 'free',
  });
  await events.publish(userTopic(next.userId), { type: 'wallet' });
}
