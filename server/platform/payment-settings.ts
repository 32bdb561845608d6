import ipaddr from 'ipaddr.js';
import type { PaymentSettings } from '#server/providers/payment/types.ts';
import type { Environment } from './environment.ts';
import { OperatorError } from './errors.ts';

const stripeNames = ['STRIPE_SECRET_KEY', 'STRIPE_PUBLISHABLE_KEY', 'STRIPE_WEBHOOK_SECRET'] as const;

export function isLoopback(host: string): boolean {
  const address = host.replace(/^\[|\]$/g, '');
  return ipaddr.isValid(address) ? ipaddr.process(address).range() === 'loopback' : /^localhost$/i.test(host);
}

export function paymentSettings(env: Environment, demoModel: boolean): PaymentSettings {
  const {
    STRIPE_SECRET_KEY: secretKey,
    STRIPE_PUBLISHABLE_KEY: publishableKey,
    STRIPE_WEBHOOK_SECRET: webhookSecret,
  } = env;
  if (secretKey && publishableKey && webhookSecret) {
    const live = secretKey.includes('_live_');
    if (env.PAYMENTS === 'mock')
      throw new OperatorError('Set either PAYMENTS=mock or the Stripe keys, not both.');
    if (live !== publishableKey.includes('_live_'))
      throw new OperatorError(
        'STRIPE_SECRET_KEY and STRIPE_PUBLISHABLE_KEY must both be live keys, or both test keys.',
      );
    if (live && demoModel)
      throw new OperatorError(
        'A live STRIPE_SECRET_KEY would charge real money for the demo model. Set up a model first.',
      );
    return { provider: 'stripe', secretKey, publishableKey, webhookSecret, baseUrl: env.STRIPE_BASE_URL };
  }

  const missing = stripeNames.filter((name) => !env[name]);
  if (missing.length < stripeNames.length)
    throw new OperatorError(`Stripe also needs ${missing.join(' and ')}.`);
  if (env.PAYMENTS === 'mock') return { provider: 'mock', localOnly: false };
  return isLoopback(env.HOST) && !env.PUBLIC_URL
    ? { provider: 'mock', localOnly: true }
    : { provider: 'none' };
}
