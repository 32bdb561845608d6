import ipaddr from 'ipaddr.js';
import type { PaymentSettings } from '#server/providers/payment/types.ts';
import type { Environment } from './environment.ts';
import { OperatorError } from './errors.ts';

const stripeNames = ['STRIPE_SECRET_KEY', 'STRIPE_PUBLISHABLE_KEY', 'STRIPE_WEBHOOK_SECRET'] as const;
const tossNames = ['TOSS_SECRET_KEY', 'TOSS_CLIENT_KEY'] as const;

export function isLoopback(host: string): boolean {
  const address = host.replace(/^\[|\]$/g, '');
  return ipaddr.isValid(address) ? ipaddr.process(address).range() === 'loopback' : /^localhost$/i.test(host);
}

export const isLive = (key: string): boolean => /^([a-z]k_)?live_/.test(key);

/** All of a provider's settings, or none. The first two are its secret key and its public one. */
function keysOf<Name extends (typeof stripeNames | typeof tossNames)[number]>(
  env: Environment,
  provider: string,
  names: readonly [Name, Name, ...Name[]],
  demoModel: boolean,
): Record<Name, string> | undefined {
  const missing = names.filter((name) => !env[name]);
  if (missing.length === names.length) return undefined;
  if (missing.length > 0) throw new OperatorError(`${provider} also needs ${missing.join(' and ')}.`);
  const keys = env as Record<Name, string>;
  const [secret, published] = names;
  if (env.PAYMENTS === 'mock')
    throw new OperatorError(`Set either PAYMENTS=mock or the ${provider} keys, not both.`);
  if (isLive(keys[secret]) !== isLive(keys[published]))
    throw new OperatorError(`${secret} and ${published} must both be live keys, or both test keys.`);
  if (isLive(keys[secret]) && demoModel)
    throw new OperatorError(
      `A live ${secret} would charge real money for the demo model. Set up a model first.`,
    );
  return keys;
}

/** A currency goes to the first of these that takes it. With none, the shop is closed. */
export function paymentSettings(env: Environment, demoModel: boolean): PaymentSettings[] {
  const toss = keysOf(env, 'Toss Payments', tossNames, demoModel);
  const stripe = keysOf(env, 'Stripe', stripeNames, demoModel);
  // Otherwise anyone could get for a test card what others pay for.
  if (toss && stripe && isLive(toss.TOSS_SECRET_KEY) !== isLive(stripe.STRIPE_SECRET_KEY))
    throw new OperatorError(
      'TOSS_SECRET_KEY and STRIPE_SECRET_KEY must both be live keys, or both test keys.',
    );

  const chosen: PaymentSettings[] = [];
  if (toss)
    chosen.push({
      provider: 'toss',
      secretKey: toss.TOSS_SECRET_KEY,
      publishableKey: toss.TOSS_CLIENT_KEY,
      baseUrl: env.TOSS_BASE_URL,
    });
  if (stripe)
    chosen.push({
      provider: 'stripe',
      secretKey: stripe.STRIPE_SECRET_KEY,
      publishableKey: stripe.STRIPE_PUBLISHABLE_KEY,
      webhookSecret: stripe.STRIPE_WEBHOOK_SECRET,
      baseUrl: env.STRIPE_BASE_URL,
    });
  if (chosen.length > 0) return chosen;
  if (env.PAYMENTS === 'mock') return [{ provider: 'mock', localOnly: false }];
  return isLoopback(env.HOST) && !env.PUBLIC_URL ? [{ provider: 'mock', localOnly: true }] : [];
}
