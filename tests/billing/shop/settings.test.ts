import { expect, test } from 'vitest';
import { parseConfig } from '#server/platform/config.ts';

const keys = {
  STRIPE_SECRET_KEY: 'sk_test_a',
  STRIPE_PUBLISHABLE_KEY: 'pk_test_a',
  STRIPE_WEBHOOK_SECRET: 'whsec_a',
};
const live = { ...keys, STRIPE_SECRET_KEY: 'sk_live_a', STRIPE_PUBLISHABLE_KEY: 'pk_live_a' };
const toss = { TOSS_CLIENT_KEY: 'test_ck_a', TOSS_SECRET_KEY: 'test_sk_a' };
const liveToss = { TOSS_CLIENT_KEY: 'live_ck_a', TOSS_SECRET_KEY: 'live_sk_a' };
const model = { ANTHROPIC_API_KEY: 'key' };

test.each([
  [{}, [{ provider: 'mock', localOnly: true }]],
  [{ HOST: '::1' }, [{ provider: 'mock', localOnly: true }]],
  [{ HOST: '0.0.0.0' }, []],
  [{ HOST: '127.example.com' }, []],
  [{ PUBLIC_URL: 'https://example.com' }, []],
  [{ HOST: '0.0.0.0', PAYMENTS: 'mock' }, [{ provider: 'mock', localOnly: false }]],
  [keys, [{ provider: 'stripe' }]],
  [{ ...live, ...model }, [{ provider: 'stripe' }]],
  [toss, [{ provider: 'toss' }]],
  [{ ...live, ...liveToss, ...model }, [{ provider: 'toss' }, { provider: 'stripe' }]],
])('%j chooses %j', (env, payments) => {
  expect(parseConfig(env).payments).toMatchObject(payments);
});

test.each([
  [live, /real money for the demo model/],
  [{ ...keys, STRIPE_WEBHOOK_SECRET: '' }, /also needs STRIPE_WEBHOOK_SECRET/],
  [{ ...keys, PAYMENTS: 'mock' }, /not both/],
  [{ ...keys, STRIPE_PUBLISHABLE_KEY: 'sk_test_a' }, /must start with pk_/],
  [{ ...keys, STRIPE_PUBLISHABLE_KEY: 'pk_live_a' }, /both be live keys/],
  [liveToss, /live TOSS_SECRET_KEY would charge real money for the demo model/],
  [{ ...toss, TOSS_CLIENT_KEY: '' }, /also needs TOSS_CLIENT_KEY/],
  [{ ...toss, PAYMENTS: 'mock' }, /not both/],
  [{ ...toss, TOSS_CLIENT_KEY: 'live_ck_a' }, /both be live keys/],
  [{ ...toss, TOSS_CLIENT_KEY: 'test_sk_a' }, /must start with test_ck_/],
  [{ TOSS_CLIENT_KEY: 'test_gck_a', TOSS_SECRET_KEY: 'test_gsk_a' }, /not the widget keys/],
  [{ ...toss, ...live, ...model }, /TOSS_SECRET_KEY and STRIPE_SECRET_KEY must both be live/],
])('%j stops start-up', (env, message) => {
  expect(() => parseConfig(env)).toThrow(message);
});
