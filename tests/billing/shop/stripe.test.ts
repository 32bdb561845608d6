import { randomUUID } from 'node:crypto';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { cardNumbers, startFakeStripe, type FakeStripe, type Intent } from '#tests/fakes/stripe.ts';
import { addSpecial, checkout, spend } from '#tests/support/shop.ts';
import { failureOf, startSite, type Member, type Site } from '#tests/support/site.ts';

let stripe: FakeStripe;
let site: Site;
let admin: Member;

beforeAll(async () => {
  stripe = await startFakeStripe();
  site = await startSite({ http: true, env: { ...stripe.env, LOG_LEVEL: 'silent' } });
  admin = await site.signUp({ staffRole: 'admin' });
});
afterEach(async () => {
  stripe.faults.down = stripe.faults.loseAnswer = undefined;
  expect(await site.audit()).toEqual([]);
});
afterAll(async () => {
  await site.stop();
  await stripe.close();
});

const granted = 10_395;
const welcome = 1000;

/** A checkout with its card form open. */
async function open(input: Parameters<typeof checkout>[1] = {}, buyer?: Member) {
  const member = buyer ?? (await site.signUp());
  const { id: orderId } = await checkout(member, input);
  const secret = (await member.api.shop.prepare({ orderId })).clientSecret!;
  const intent = stripe.intentFor(secret);
  return {
    member,
    orderId,
    secret,
    intent,
    pay: (card?: string) => stripe.confirmPayment(secret, card),
    notify: (type = 'payment_intent.succeeded', object: object = intent) =>
      stripe.event(type, object)(site.url),
    gained: async () => (await member.cash()) - welcome,
    row: async () => (await admin.api.billingAdmin.orders({ search: intent.id })).items[0]!,
  };
}

async function bought(input?: Parameters<typeof checkout>[1]) {
  const order = await open(input);
  order.pay();
  await order.notify();
  return order;
}

describe('paying', () => {
  test('won go to Stripe as they are and dollars as cents, in one intent for each order', async () => {
    const { member, orderId, intent, secret } = await open();
    expect(intent).toMatchObject({ amount: 9900, currency: 'krw' });
    expect(await member.api.shop.prepare({ orderId })).toEqual({ clientSecret: secret });
    expect((await open({ currency: 'USD' })).intent).toMatchObject({ amount: 699, currency: 'usd' });
    expect((await failureOf(member.api.shop.pay({ orderId, method: 'card' }))).code).toBe(
      'shop.cardFormOnly',
    );
  });

  test('events out of order change nothing: a failure after the success, a success after the refund', async () => {
    const { intent, pay, notify, gained } = await open();
    pay(cardNumbers.noFunds);
    const failed = stripe.event('payment_intent.payment_failed', intent);
    pay();
    const succeeded = stripe.event('payment_intent.succeeded', intent);
    await notify();
    await failed(site.url);
    expect(await gained()).toBe(granted);
    intent.latest_charge!.amount_refunded = 9900;
    await notify('charge.refunded', intent.latest_charge!);
    await succeeded(site.url);
    expect(await gained()).toBe(0);
  });

  test('a bad or old signature is refused', async () => {
    const { intent, pay, gained } = await open();
    pay();
    expect(await stripe.event('payment_intent.succeeded', intent, 'whsec_other')(site.url)).toBe(400);
    expect(await stripe.event('payment_intent.succeeded', intent)(site.url, 1_600_000_000)).toBe(400);
    expect((await fetch(`${site.url}/api/webhooks/stripe`, { method: 'POST' })).status).toBe(400);
    expect(await gained()).toBe(0);
  });

  test.each<[string, Partial<Intent>]>([
    ['amount', { amount: 1000 }],
    ['currency', { currency: 'jpy' }],
    ['buyer', { customer: 'cus_other' }],
  ])('a payment with the wrong %s grants nothing, goes back, and is flagged', async (_name, change) => {
    const { intent, pay, notify, gained, row } = await open();
    Object.assign(intent, change);
    pay();
    await notify();
    expect(await gained()).toBe(0);
    expect(intent.latest_charge!.amount_refunded).toBe(intent.amount);
    expect(await row()).toMatchObject({ state: 'refunded', flag: 'mismatch' });
  });

  test("another user's payment that names this order grants to neither", async () => {
    const [mine, theirs] = [await open(), await open()];
    theirs.intent.metadata.orderId = mine.orderId;
    theirs.pay();
    await theirs.notify();
    expect([await mine.gained(), await theirs.gained(), (await mine.row()).state]).toEqual([0, 0, 'pending']);
    expect(theirs.intent.latest_charge!.amount_refunded).toBe(9900);
  });
});

describe('refunds and disputes', () => {
  test('a refund that the bank sends back is flagged', async () => {
    const { member, orderId, intent, notify, row } = await bought();
    await member.api.shop.refund({ orderId });
    intent.latest_charge!.amount_refunded = 0;
    await notify('refund.failed', { object: 'refund', payment_intent: intent.id });
    expect((await row()).flag).toBe('refundFailed');
  });

  test('a dispute takes back what is left and flags the rest, until an admin has looked', async () => {
    const { member, orderId, intent, notify, row } = await bought();
    await spend(member, welcome + 3000);
    intent.latest_charge!.disputed = true;
    await notify('charge.dispute.created', { object: 'dispute', payment_intent: intent.id });
    expect(await member.cash()).toBe(0);
    expect(await row()).toMatchObject({ state: 'refunded', flag: 'dispute', shortfall: { cash: 3000 } });
    await admin.api.billingAdmin.clearFlag({ orderId, reason: 'written off' });
    expect((await row()).flag).toBeNull();
  });

  test.each(['refunded', 'refunding'])('a dispute on an order that is %s is flagged', async (state) => {
    const { member, orderId, intent, notify, row } = await bought();
    if (state === 'refunding') stripe.faults.down = /refunds/;
    expect((await member.api.shop.refund({ orderId })).state).toBe(state);
    intent.latest_charge!.disputed = true;
    await notify('charge.dispute.created', { object: 'dispute', payment_intent: intent.id });
    expect(await row()).toMatchObject({ state: 'refunded', flag: 'dispute' });
  });
});

describe('subscriptions', () => {
  async function subscriber(card: string) {
    const member = await site.signUp();
    const { id: orderId } = await member.api.subscriptions.checkout({
      requestId: randomUUID(),
      tier: 'lite',
    });
    const secret = (await member.api.shop.prepare({ orderId })).clientSecret!;
    stripe.confirmPayment(secret, card);
    await member.api.shop.confirm({ orderId });
    const { customer } = stripe.intentFor(secret);
    const status = async () => (await member.api.subscriptions.overview()).subscription!;
    return {
      member,
      status,
      charges: () =>
        [...stripe.intents.values()]
          .filter((intent) => intent.customer === customer && intent.status === 'succeeded')
          .map(({ amount }) => amount),
      async reachDue() {
        site.advance(Date.parse((await status()).dueAt) - site.services.clock.now().getTime());
        await Promise.all([site.runSchedules(), site.runSchedules()]);
      },
    };
  }

  test('a card that needs its owner fails three times; a new card and a retry restore the plan', async () => {
    const { member, status, charges, reachDue } = await subscriber(cardNumbers.threeDSecure);
    for (const failures of [1, 2, 3]) {
      await reachDue();
      expect(await status()).toMatchObject({
        failures,
        decline: 'authentication',
        state: failures < 3 ? 'pastDue' : 'suspended',
      });
    }
    const oldCard = (await member.api.shop.till()).savedCard!.id;
    const { setupIntent } = stripe.confirmSetup((await member.api.shop.startCardSetup()).clientSecret);
    expect(
      (await failureOf((await site.signUp()).api.shop.saveCard({ reference: setupIntent.id }))).code,
    ).toBe('shop.cardNotSaved');
    await member.api.shop.saveCard({ reference: setupIntent.id });
    await member.api.shop.pay({
      orderId: (await member.api.subscriptions.retry({ requestId: randomUUID() })).id,
    });
    await site.idle();
    expect([(await status()).state, charges(), stripe.methods.get(oldCard)!.customer]).toEqual([
      'active',
      [4900, 4900],
      null,
    ]);
  });
});

test("the content policy lets in Stripe's script and frames", async () => {
  const policy = (await fetch(`${site.url}/healthz`)).headers.get('content-security-policy');
  expect(policy).toMatch(
    /script-src [^;]*https:\/\/js\.stripe\.com.*frame-src [^;]*https:\/\/hooks\.stripe\.com/,
  );
});

test('a package that names a Stripe price costs that, and its payments name the price', async () => {
  for (const testPriceId of [
    'price_missing',
    'price_recurring_krw_5500',
    'price_one_time_eur_500',
    'price_one_time_krw_1',
  ])
    expect((await failureOf(addSpecial(admin, { testPriceId }))).fields).toHaveProperty('testPriceId');
  const testPriceId = 'price_one_time_krw_5500';
  const { id } = await addSpecial(admin, { testPriceId, priceId: 'price_live' });
  expect((await open({ packageId: id })).intent).toMatchObject({
    amount: 5500,
    metadata: { priceId: testPriceId },
  });
});
