import { eq } from 'drizzle-orm';
import { z } from 'zod';
import { orders, paymentEvents } from '#db/schema/billing/shop.ts';
import { after, day, hour, minute } from '#domain/time.ts';
import type { Services } from '#server/platform/context.ts';
import type { Schedule } from '#server/platform/schedules.ts';
import { readSetting, writeSetting, type SiteSetting } from '#server/platform/site-settings.ts';
import type { PaymentEvent } from '#server/providers/payment/types.ts';
import { ask } from './order.ts';
import { syncOrder } from './settle.ts';

/** An event only says which payment to look at: its contents are never believed, so neither their order nor a repeat matters. */
async function follow(services: Services, { id, paymentId }: PaymentEvent): Promise<void> {
  const { db, clock } = services;
  if (!paymentId || (await db.$count(paymentEvents, eq(paymentEvents.id, id))) > 0) return;

  const [order] = await db.select().from(orders).where(eq(orders.paymentId, paymentId));
  if (order) await syncOrder(services, order);
  // Recorded last, so that an event whose handling failed is handled when it comes again.
  await db.insert(paymentEvents).values({ id, receivedAt: clock.now() }).onConflictDoNothing();
}

/** False for an event that the provider did not sign. */
export async function receivePaymentEvent(
  services: Services,
  body: Buffer,
  signature: string,
): Promise<boolean> {
  const event = services.payments?.readEvent(body, signature);
  if (event) await follow(services, event);
  return Boolean(event);
}

// An event can be listed a little after its time, and Stripe keeps it for 30 days.
const overlapMs = hour;
const eventsKeptMs = 29 * day;

/** Finds the refunds and disputes whose webhook never came. It moves on only once it has followed them all. */
export const reconcileReversals: Schedule = {
  name: 'reconcile-reversals',
  everyMs: 5 * minute,
  async run(services) {
    const { payments, clock, log, tasks } = services;
    if (!payments) return;
    const readUntil: SiteSetting<number> = {
      key: `payments.reversals-read-until.${payments.name}`,
      schema: z.number(),
      initial: 0,
    };
    const now = clock.now();
    const last = new Date(await readSetting(services, readUntil));
    const since = last > after(now, -eventsKeptMs) ? after(last, -overlapMs) : null;
    // `ask` has logged the failure.
    const events = await ask(services, { provider: payments.name }, (gateway) =>
      gateway.listReversals(since),
    ).catch(() => undefined);
    if (!events) return;

    let isWhole = true;
    for (const event of events) {
      if (tasks.stopping.aborted) return;
      try {
        await follow(services, event);
      } catch (error) {
        isWhole = false;
        log.error({ error, paymentId: event.paymentId }, 'billing upkeep failed');
      }
    }
    if (isWhole) await writeSetting(services, readUntil, now.getTime());
  },
};
