// The only way by which a running subscription gets another price, apart from its owner's own upgrade.
import { and, eq, sql } from 'drizzle-orm';
import { users } from '#db/schema/accounts/accounts.ts';
import { plans } from '#db/schema/billing/plans.ts';
import { subscriptions } from '#db/schema/billing/subscriptions.ts';
import { lockUser } from '#db/sql.ts';
import { priceNoticeDays } from '#domain/billing/periods.ts';
import { after, day, dayOf, minute } from '#domain/time.ts';
import { noticeInWords, notify } from '#server/features/base/index.ts';
import type { Services } from '#server/platform/context.ts';
import type { Job } from '#server/platform/queue.ts';
import type { Schedule } from '#server/platform/schedules.ts';
import { planOf } from '../plans/plan-of.ts';
import { changeSubscription, isRunning, subscriptionOf } from '../plans/subscription.ts';
import { forEachDue } from '../shop/jobs.ts';
import { written } from '../shop/order.ts';

const kind = 'planRepriced';
const url = '/subscription';

/** A subscriber who has stopped visiting would never see the notice. */
export const priceMail: Job<{ userId: string; params: Record<string, string> }> = {
  name: 'price-mail',
  retries: 6,
  async run({ db, mail, address }, { userId, params }) {
    const [user] = await db
      .select()
      .from(users)
      .where(and(eq(users.id, userId), eq(users.status, 'active')));
    if (!user?.email) return;
    const { title, message } = noticeInWords(user.locale, { kind, params });
    await mail.send({ to: user.email, subject: title, text: `${message}\n\n${address.origin}${url}` });
  },
};

/** The price and its notice are written together, so that neither exists without the other. */
function announce(services: Services, userId: string): Promise<void> {
  const { db, clock, config, queue } = services;
  return db.transaction(async () => {
    await lockUser(db, userId);
    const current = await subscriptionOf(services, userId);
    if (!current || !isRunning(current)) return;
    const plan = await planOf(services, { planTier: current.tier });
    const { monthlyWon } = plan.repricesSubscribers ? plan : current;
    if (monthlyWon === (current.priceChange ?? current).monthlyWon) return;

    const now = clock.now();
    const from = monthlyWon > current.monthlyWon ? after(now, priceNoticeDays * day) : now;
    const priceChange = monthlyWon === current.monthlyWon ? null : { monthlyWon, from: from.toISOString() };
    await changeSubscription(services, { ...current, priceChange });
    const params = { amount: written('KRW', monthlyWon), day: dayOf(from, config.timeZone) };
    await notify(services, [userId], { kind, subject: now.toISOString(), params, url, isImportant: true });
    await queue.enqueue(priceMail, { userId, params }, priceMail.name);
  });
}

export const announcePrices: Schedule = {
  name: 'announce-prices',
  everyMs: 5 * minute,
  async run(services) {
    const { state, monthlyWon, priceChange } = subscriptions;
    const untold = await services.db
      .select({ userId: subscriptions.userId })
      .from(subscriptions)
      .innerJoin(plans, eq(plans.tier, subscriptions.tier))
      .where(
        sql`${state} in ('active', 'pastDue') and coalesce((${priceChange}->>'monthlyWon')::int, ${monthlyWon})
          <> case when ${plans.repricesSubscribers} then ${plans.monthlyWon} else ${monthlyWon} end`,
      );
    await forEachDue(services, untold, ({ userId }) => announce(services, userId));
  },
};
