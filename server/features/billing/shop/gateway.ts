import { inTransaction } from '#db/transactions.ts';
import type { RequestContext, Services } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import type { PaymentProvider } from '#server/providers/payment/types.ts';
import type { Order } from './order.ts';

/** The provider that may take this request's payment. A mock that nobody asked for serves this computer alone. */
export function providerFor({ config, payments, request }: RequestContext): PaymentProvider | null {
  return config.payments.provider === 'mock' && config.payments.localOnly && request.proxied
    ? null
    : payments;
}

export function openProvider(ctx: RequestContext): PaymentProvider {
  const provider = providerFor(ctx);
  if (!provider) throw new AppError('shop.closed', { status: 503 });
  return provider;
}

export function priceIdField({ payments }: Services): 'priceId' | 'testPriceId' {
  return payments?.isTest ? 'testPriceId' : 'priceId';
}

type Origin = Pick<Order, 'provider'> & Partial<Pick<Order, 'isTest'>>;

/** False for what was made at another provider, or in its other mode, as before a site went live. */
export function isCurrent({ payments }: Services, { provider, isTest }: Origin): boolean {
  return payments?.name === provider && payments.isTest === (isTest ?? payments.isTest);
}

/** Calls the provider that an order or a card belongs to. Its errors are logged, and never shown. */
export async function ask<Answer>(
  services: Services,
  origin: Origin,
  call: (provider: PaymentProvider) => Promise<Answer>,
): Promise<Answer> {
  const { payments, log } = services;
  if (inTransaction()) throw new Error('No transaction may be open during a call to the payment provider');
  if (!payments || !isCurrent(services, origin)) throw new AppError('shop.otherProvider', { status: 409 });
  try {
    return await call(payments);
  } catch (error) {
    log.warn({ error, provider: payments.name }, 'payment provider failed');
    throw new AppError('shop.providerUnavailable', { status: 503 });
  }
}
