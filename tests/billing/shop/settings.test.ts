import { expect, test } from 'vitest';
import { parseConfig } from '#server/platform/config.ts';

const keys = {
  STRIPE_SECRET_KEY: 'sk_test_a',
  STRIPE_PUBLISHABLE_KEY: 'pk_test_a',
  STRIPE_WEBHOOK_SECRET: 'whsec_a',
};
const live = { ...keys, STRIPE_SECRET_KEY: 'sk_live_a', STRIPE_PUBLISHABLE_KEY: 'pk_live_a' };

test.each([
  [{}, { provider: 'mock', localOnly: true }],
  [{ HOST: '::1' }, { provider: 'mock', localOnly: true }],
  [{ HOST: '0.0.0.0' }, { provider: 'none' }],
  [{ HOST: '127.example.com' }, { provider: 'none' }],
  [{ PUBLIC_URL: 'https://example.com' }, { provider: 'none' }],
  [
    { HOST: '0.0.0.0', PAYMENTS: 'mock' },
    { provider: 'mock', localOnly: false },
  ],
  [keys, { provider: 'stripe' }],
  [{ ...live, ANTHROPIC_API_KEY: 'key' }, { provider: 'stripe' }],
])('%j chooses %j', (env, payments) => {
  expect(parseConfig(env).payments).toMatchObject(payments);
});

test.each([
  [live, /real money for the demo model/],
  [{ ...keys, STRIPE_WEBHOOK_SECRET: '' }, /also needs STRIPE_WEBHOOK_SECRET/],
  [{ ...keys, PAYMENTS: 'mock' }, /not both/],
  [{ ...keys, STRIPE_PUBLISHABLE_KEY: 'sk_test_a' }, /must start with pk_/],
  [{ ...keys, STRIPE_PUBLISHABLE_KEY: 'pk_live_a' }, /both be live keys/],
])('%j stops start-up', (env, message) => {
  expect(() => parseConfig(env)).toThrow(message);
});
