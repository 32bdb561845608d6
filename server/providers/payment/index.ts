import { createMockPayments } from './mock.ts';
import { createTossPayments } from './toss.ts';
import type { PaymentProvider, PaymentSettings, PaymentTools } from './types.ts';

/** Stripe's SDK is loaded only when it is used. */
export async function createPaymentProvider(
  settings: PaymentSettings,
  tools: PaymentTools,
): Promise<PaymentProvider> {
  if (settings.provider === 'stripe') return (await import('./stripe.ts')).createStripePayments(settings);
  return settings.provider === 'toss'
    ? createTossPayments(settings, tools)
    : createMockPayments(tools.books('mock'));
}
