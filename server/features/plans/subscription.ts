import { eq } from 'drizzle-orm';
import { users } from '#db/schema/accounts.ts';
import { subscriptions } from '#db/schema/subscriptions.ts';
import type { Services } from '#server/platform/context.ts';
import { userTopic } from '#server/platform/events.ts';

export type Subscription = typeof subscriptions.$inferSelect;

export async function subscriptionOf({ db }: Services, userId: string): Promise<Subscription | undefined> {
  const [subscription] = await db.select().from(subscriptions).where(eq(subscriptions.userId, userId));
  return subscription;
}

/** The plan still applies while a failed renewal is being tried again. */
export function isRunning({ state }: Subscription): boolean {
  return state === 'active' || state === 'pastDue';
}

/** The only writer of a subscription, so that the user's plan always follows it. Call it with the user's lock. */
export async function changeSubscription({ db, events }: Services, next: Subscription): Promise<void> {
  await db.insert(subscriptions).values(next).onConflictDoUpdate({ target: subscriptions.userId, set: next });
  const planTier = isRunning(next) ? next.tier : 'free';
  await db
    .update(users)
    .set({ planTier, ...(planTier === 'author' && { isAuthor: true }) })
    .where(eq(users.id, next.userId));
  await events.publish(userTopic(next.userId), { type: 'wallet' });
}
