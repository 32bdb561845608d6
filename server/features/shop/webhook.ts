import { eq } from 'drizzle-orm';
import { orders, paymentEvents } from '#db/schema/shop.ts';
import type { Services } from '#server/platform/context.ts';
import { syncOrder } from './settle.ts';

/**
 * False for an event that the provider did not sign. An event only says which payment to look at: its contents
 * are never believed, so neither their order nor a repeat matters.
 */
export async function receivePaymentEvent(
  services: Services,
  body: Buffer,
  signature: string,
): Promise<boolean> {
  const { db, clock, payments } = services;
  const event = payments?.readEvent(body, signature);
  if (!event) return false;
  if (!event.paymentId || (await db.$count(paymentEvents, eq(paymentEvents.id, event.id))) > 0) return true;

  const [order] = await db.select().from(orders).where(eq(orders.paymentId, event.paymentId));
  if (order) await syncOrder(services, order);
  // Recorded last, so that an event whose handling failed is handled when it comes again.
  await db.insert(paymentEvents).values({ id: event.id, receivedAt: clock.now() }).onConflictDoNothing();
  return true;
}
