import { and, eq, lte, sql } from 'drizzle-orm';
import { users } from '#db/schema/accounts/accounts.ts';
import { subscriptions } from '#db/schema/billing/subscriptions.ts';
import { lockUser } from '#db/sql.ts';
import { minute } from '#domain/time.ts';
import type { Services } from '#server/platform/context.ts';
import type { Schedule } from '#server/platform/schedules.ts';
import { endSubscription } from '../plans/lifecycle.ts';
import { isRunning, subscriptionOf } from '../plans/subscription.ts';
import { forEachDue } from '../shop/jobs.ts';
import type { Order } from '../shop/order.ts';
import { chargeSavedCard, insertOrder } from '../shop/pay.ts';
import { cancelOrder } from '../shop/settle.ts';
import { openPlanOrder, priced, renewalOf, renewingProvider } from './checkout.ts';

/** Someone who cannot sign in can neither use the plan nor cancel it. */
async function canSignIn({ db }: Services, userId: string): Promise<boolean> {
  return (await db.$count(users, and(eq(users.id, userId), eq(users.status, 'active')))) > 0;
}

/** The open order of a subscription that is due, made if there is none. One that will not renew ends here. */
function dueOrder(services: Services, userId: string): Promise<Order | undefined> {
  const { db, clock } = services;
  return db.transaction(async () => {
    await lockUser(db, userId);
    const current = await subscriptionOf(services, userId);
    if (!current || !isRunning(current) || current.dueAt > clock.now()) return undefined;
    const provider = await renewingProvider(services, userId);
    if (current.cancelAtPeriodEnd || !provider || !(await canSignIn(services, userId))) {
      await endSubscription(services, current);
      return undefined;
    }
    return (
      (await openPlanOrder(services, userId)) ??
      insertOrder(services, {
        ...priced(renewalOf(current)),
        userId,
        requestId: crypto.randomUUID(),
        request: 'renewal',
        provider,
        automatic: true,
      })
    );
  });
}

async function renew(services: Services, userId: string): Promise<void> {
  let order = await dueOrder(services, userId);
  if (order && !order.automatic) {
    await cancelOrder(services, order);
    order = await dueOrder(services, userId);
  }
  if (order?.automatic) await chargeSavedCard(services, order);
}

export const renewSubscriptions: Schedule = {
  name: 'renew-subscriptions',
  everyMs: minute,
  async run(services) {
    const due = await services.db
      .select({ userId: subscriptions.userId })
      .from(subscriptions)
      .where(
        and(
          sql`${subscriptions.state} in ('active', 'pastDue')`,
          lte(subscriptions.dueAt, services.clock.now()),
        ),
      );
    await forEachDue(services, due, ({ userId }) => renew(services, userId));
  },
};
