// What every step of a payment does with an order: lock it, change it, tell its buyer, and ask its provider.
import { and, eq } from 'drizzle-orm';
import { orders } from '#db/schema/billing/shop.ts';
import { lockUser, only } from '#db/sql.ts';
import { inTransaction } from '#db/transactions.ts';
import type { PayCurrency } from '#domain/billing/pricing.ts';
import { notify } from '#server/features/base/index.ts';
import type { RequestContext, Services, UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { userTopic } from '#server/platform/events.ts';
import type { PaymentProvider } from '#server/providers/payment/types.ts';

export type Order = typeof orders.$inferSelect;

export async function ownOrder({ db, user }: UserContext, id: string): Promise<Order> {
  const [order] = await db
    .select()
    .from(orders)
    .where(and(eq(orders.id, id), eq(orders.userId, user.id)));
  if (!order) throw new AppError('shop.orderNotFound', { status: 404 });
  return order;
}

/** Runs `work` in a transaction with the buyer's lock, on the order as it stands by then. */
export function withOrder(
  { db }: Services,
  { id, userId }: Order,
  work: (order: Order) => Promise<Order>,
): Promise<Order> {
  return db.transaction(async () => {
    await lockUser(db, userId);
    return work(only(await db.select().from(orders).where(eq(orders.id, id))));
  });
}

export async function updateOrder(
  services: Services,
  order: Order,
  changes: Partial<typeof orders.$inferInsert>,
): Promise<Order> {
  const { db, events } = services;
  const updated = only(await db.update(orders).set(changes).where(eq(orders.id, order.id)).returning());
  if (updated.state !== order.state) await events.publish(userTopic(order.userId), { type: 'wallet' });
  await tellBuyer(services, order, updated);
  return updated;
}

export function written(currency: PayCurrency, minorUnits: number): string {
  const amount = currency === 'USD' ? minorUnits / 100 : minorUnits;
  return new Intl.NumberFormat('en', { style: 'currency', currency }).format(amount);
}

/** Tells of any money that moved between two states of an order. */
async function tellBuyer(services: Services, before: Order, order: Order): Promise<void> {
  const { id, userId, amount, refundedAmount } = order;
  const url = `/payment-history/${id}`;
  if (order.state === 'paid' && before.disputed)
    await notify(services, [userId], { kind: 'purchaseRestored', subject: id, url });
  else if (order.state === 'paid' && before.state !== 'paid')
    await notify(services, [userId], {
      kind: 'paymentReceived',
      subject: id,
      params: { amount: written(order.currency, amount) },
      url,
    });
  if (refundedAmount > before.refundedAmount)
    await notify(services, [userId], {
      kind: 'paymentRefunded',
      subject: `${id} ${refundedAmount}`,
      params: { amount: written(order.currency, refundedAmount - before.refundedAmount) },
      url,
    });
}

/** The providers that may take this request's payment. A mock that nobody asked for serves this computer alone. */
export function providersFor({ config, payments, request }: RequestContext): PaymentProvider[] {
  const isLocalOnly = config.payments.some((settings) => settings.provider === 'mock' && settings.localOnly);
  return isLocalOnly && request.proxied ? [] : payments;
}

export function providerFor(ctx: RequestContext, currency: PayCurrency = 'KRW'): PaymentProvider | undefined {
  return providersFor(ctx).find(({ currencies }) => currencies.includes(currency));
}

export function openProvider(ctx: RequestContext, currency?: PayCurrency): PaymentProvider {
  const provider = providerFor(ctx, currency);
  if (provider) return provider;
  throw providerFor(ctx)
    ? new AppError('shop.wonOnly', { field: 'currency' })
    : new AppError('shop.closed', { status: 503 });
}

export function priceIdField({ payments }: Services): 'priceId' | 'testPriceId' {
  return payments.some(({ isTest }) => isTest) ? 'testPriceId' : 'priceId';
}

type Origin = Pick<Order, 'provider'> & Partial<Pick<Order, 'isTest'>>;

export function providerOf(
  { payments }: Services,
  { provider, isTest }: Origin,
): PaymentProvider | undefined {
  return payments.find((known) => known.name === provider && known.isTest === (isTest ?? known.isTest));
}

/** False for what was made at a provider that is no longer set up, or in its other mode, as before a site went live. */
export function isCurrent(services: Services, origin: Origin): boolean {
  return providerOf(services, origin) !== undefined;
}

/** Calls the provider that an order or a card belongs to. Its errors are logged, and never shown. */
export async function ask<Answer>(
  services: Services,
  origin: Origin,
  call: (provider: PaymentProvider) => Promise<Answer>,
): Promise<Answer> {
  const provider = providerOf(services, origin);
  if (inTransaction()) throw new Error('No transaction may be open during a call to the payment provider');
  if (!provider) throw new AppError('shop.otherProvider', { status: 409 });
  try {
    return await call(provider);
  } catch (error) {
    services.log.warn({ error, provider: provider.name }, 'payment provider failed');
    throw new AppError('shop.providerUnavailable', { status: 503 });
  }
}
