import { and, isNotNull, lt, sql } from 'drizzle-orm';
import { orders, paymentEvents } from '#db/schema/billing/shop.ts';
import { after, day, hour, minute } from '#domain/time.ts';
import type { Services } from '#server/platform/context.ts';
import type { Schedule } from '#server/platform/schedules.ts';
import { updateOrder, withOrder, type Order } from './order.ts';
import { cancelOrder, payBack, syncOrder } from './settle.ts';
import { takeBackRewards } from './take-back.ts';

/** One row's failure must not hold up the others. It is tried again on the next run. */
export async function forEachDue<Row extends { userId: string }>(
  { log, tasks }: Services,
  rows: Row[],
  work: (row: Row) => Promise<unknown>,
): Promise<void> {
  for (const row of rows) {
    if (tasks.stopping.aborted) return;
    await work(row).catch((error: unknown) =>
      log.error({ error, userId: row.userId }, 'billing upkeep failed'),
    );
  }
}

async function reconcile(services: Services, order: Order): Promise<unknown> {
  const now = services.clock.now();
  if (order.state === 'pending')
    return order.expiresAt <= now ? cancelOrder(services, order) : syncOrder(services, order);

  const { state, refundedAt } = await payBack(services, order);
  if (state !== 'refunding' || !refundedAt || now < after(refundedAt, day)) return;
  return withOrder(services, order, async (current) =>
    current.state === 'refunding' ? updateOrder(services, current, { flag: 'refundFailed' }) : current,
  );
}

/** Delivers payments whose webhook never came, ends stale checkouts, and repeats refunds that did not go through. */
export const reconcileOrders: Schedule = {
  name: 'reconcile-orders',
  everyMs: minute,
  async run(services) {
    const unsettled = await services.db
      .select()
      .from(orders)
      .where(sql`${orders.state} in ('pending', 'refunding')`)
      .orderBy(orders.serial);
    await forEachDue(services, unsettled, (order) => reconcile(services, order));
  },
};

/** Cash that was on hold at the time of a reversal can come back to its lot. It is taken then. */
export const collectShortfalls: Schedule = {
  name: 'collect-shortfalls',
  everyMs: minute,
  async run(services) {
    const short = await services.db
      .select()
      .from(orders)
      .where(and(isNotNull(orders.flag), isNotNull(orders.shortfall)));
    await forEachDue(services, short, (known) =>
      withOrder(services, known, async (order) => {
        // An empty shortfall still records that the purchase did not come back whole.
        const shortfall = (await takeBackRewards(services, order, order.refundedAmount)) ?? {};
        return updateOrder(services, order, { shortfall });
      }),
    );
  },
};

export const prunePaymentEvents: Schedule = {
  name: 'prune-payment-events',
  everyMs: hour,
  run: ({ db, clock }) =>
    db.delete(paymentEvents).where(lt(paymentEvents.receivedAt, after(clock.now(), -30 * day))),
};
