import { createMockPayments } from './mock.ts';
import type { MockBooks, PaymentProvider, PaymentSettings } from './types.ts';

/** Null closes the shop. Stripe's SDK is loaded only when it is used. */
export async function createPaymentProvider(
  settings: PaymentSettings,
  books: MockBooks,
): Promise<PaymentProvider | null> {
  if (settings.provider === 'stripe') return (await import('./stripe.ts')).createStripePayments(settings);
  return settings.provider === 'mock' ? createMockPayments(books) : null;
}
