import { and, eq, min } from 'drizzle-orm';
import { z } from 'zod';
import { orders, paymentEvents } from '#db/schema/billing/shop.ts';
import type { ProviderName } from '#domain/billing/orders.ts';
import { after, hour, minute } from '#domain/time.ts';
import type { Services } from '#server/platform/context.ts';
import { enforce, type RateLimit } from '#server/platform/rate-limit.ts';
import type { Schedule } from '#server/platform/schedules.ts';
import { readSetting, writeSetting, type SiteSetting } from '#server/platform/site-settings.ts';
import type { PaymentEvent } from '#server/providers/payment/types.ts';
import { ask, isCurrent, providerOf } from './order.ts';
import { syncOrder } from './settle.ts';

/** For each order, so that forged events cannot make the site flood its provider. */
const unsignedEvents: RateLimit = { name: 'unsigned-payment-events', hits: 30, windowMs: hour };

/** An event only says which payment to look at: its contents are never believed, so neither their order nor a repeat matters. */
async function follow(
  services: Services,
  provider: ProviderName,
  { id, paymentId }: PaymentEvent,
): Promise<void> {
  const { db, clock } = services;
  if (!paymentId || (id && (await db.$count(paymentEvents, eq(paymentEvents.id, id))) > 0)) return;

  const [order] = await db
    .select()
    .from(orders)
    .where(and(eq(orders.paymentId, paymentId), eq(orders.provider, provider)));
  if (order && isCurrent(services, order)) {
    if (!id) await enforce(services, unsignedEvents, order.id);
    await syncOrder(services, order);
  }
  // Recorded last, so that an event whose handling failed is handled when it comes again.
  if (id) await db.insert(paymentEvents).values({ id, receivedAt: clock.now() }).onConflictDoNothing();
}

/** False for what that provider cannot have sent. */
export async function receivePaymentEvent(
  services: Services,
  provider: ProviderName,
  body: Buffer,
  signature: string,
): Promise<boolean> {
  const event = providerOf(services, { provider })?.readEvent(body, signature);
  if (event) await follow(services, provider, event);
  return Boolean(event);
}

// An event can be listed a little after its time.
const overlapMs = hour;

async function firstOrderAt({ db }: Services, provider: ProviderName): Promise<Date | null> {
  const [first] = await db
    .select({ at: min(orders.createdAt) })
    .from(orders)
    .where(eq(orders.provider, provider));
  return first?.at ?? null;
}

/** It moves on only once it has followed them all. */
async function readReversals(services: Services, provider: ProviderName): Promise<void> {
  const { clock, log, tasks } = services;
  const readUntil: SiteSetting<number> = {
    key: `payments.reversals-read-until.${provider}`,
    schema: z.number(),
    initial: 0,
  };
  const now = clock.now();
  const last = await readSetting(services, readUntil);
  const since = last ? new Date(last) : await firstOrderAt(services, provider);
  if (!since) return;
  // `ask` has logged the failure.
  const events = await ask(services, { provider }, (gateway) =>
    gateway.listReversals(after(since, -overlapMs), now),
  ).catch(() => undefined);
  if (!events) return;

  let isWhole = true;
  for (const event of events) {
    if (tasks.stopping.aborted) return;
    try {
      await follow(services, provider, event);
    } catch (error) {
      isWhole = false;
      log.error({ error, paymentId: event.paymentId }, 'billing upkeep failed');
    }
  }
  if (isWhole) await writeSetting(services, readUntil, now.getTime());
}

/** Finds the refunds and disputes whose webhook never came. */
export const reconcileReversals: Schedule = {
  name: 'reconcile-reversals',
  everyMs: 5 * minute,
  async run(services) {
    for (const { name } of services.payments) await readReversals(services, name);
  },
};
