// What only Toss can do wrong, on a site that has Stripe as well. gateways.test.ts has what they share.
import { randomUUID } from 'node:crypto';
import { inspect } from 'node:util';
import { eq } from 'drizzle-orm';
import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { sessions } from '#db/schema/accounts/accounts.ts';
import { payers } from '#db/schema/billing/shop.ts';
import { minute } from '#domain/time.ts';
import { startFakeStripe } from '#tests/fakes/stripe.ts';
import { startFakeToss, type Means } from '#tests/fakes/toss.ts';
import { buyingAt, stripeGateway, tossGateway } from '#tests/support/gateways.ts';
import { downloadData, placesHolding } from '#tests/support/privacy.ts';
import { checkout, runBillingTwice } from '#tests/support/shop.ts';
import { failureOf, startSite, type Member, type Site } from '#tests/support/site.ts';

let site: Site;
const toss = await startFakeToss(() => site.services.clock.now());
const [atToss, atStripe] = [tossGateway(toss), stripeGateway(await startFakeStripe())];
const { subscribe } = buyingAt(atToss);

beforeAll(async () => {
  site = await startSite({ http: true, env: { ...atToss.env, ...atStripe.env, LOG_LEVEL: 'silent' } });
});
afterEach(async () => {
  atToss.fault();
  expect(await site.audit()).toEqual([]);
});
afterAll(() => site.stop().then(() => Promise.all([atToss.close(), atStripe.close()])));

const codeOf = async (call: Promise<unknown>) => (await failureOf(call)).code;
const statusOf = async ({ api }: Member) => (await api.subscriptions.overview()).subscription!;

async function pass(ms: number) {
  await site.db.update(sessions).set({ expiresAt: new Date('2100-01-01') });
  site.advance(ms);
  await runBillingTwice(site);
}
const reachDue = async (member: Member) =>
  pass(Date.parse((await statusOf(member)).dueAt) - site.services.clock.now().getTime());

/** Takes providers away, as if their keys were not set. */
function without(name: string) {
  const { payments } = site.services;
  const all = [...payments];
  payments.splice(0, 2, ...all.filter((provider) => provider.name !== name));
  const restore = () => void payments.splice(0, 2, ...all);
  onTestFinished(restore);
  return restore;
}

/** A buyer who has been through the window, and is on the way back. */
async function returning(means?: Means) {
  const member = await site.signUp();
  const order = await checkout(member);
  const orderId = order.id;
  const again = async (chosen?: Means, amount = 9900, currency?: string) =>
    toss.authorise((await member.api.shop.prepare({ orderId })).clientSecret!, amount, chosen, currency);
  const approval = await again(means);
  return {
    member,
    order,
    orderId,
    approval,
    again,
    back: (changes: Partial<typeof approval> = {}) =>
      member.api.shop.confirm({ orderId, approval: { ...approval, ...changes } }),
    /** The order's state, the cash that it gave, and the won that Toss holds for it. */
    async outcome() {
      const { taken, refunded } = atToss.money(order);
      const { permanent } = (await member.api.wallet.balance()).cash;
      return [(await member.api.shop.order({ orderId })).state, permanent, taken - refunded];
    },
  };
}
const [delivered, untouched] = [
  ['paid', 9900, 9900],
  ['pending', 0, 0],
];

describe('the return from the window', () => {
  test('a changed amount moves no money, whether it was changed in the address or before the window', async () => {
    const { back, again, outcome } = await returning();
    const cheap = await again('card', 100);
    const before = toss.calls.length;
    for (const changes of [{ amount: '100' }, { amount: '' }, cheap, { paymentKey: '../orders' }])
      expect(await codeOf(back(changes))).toBe('shop.approvalMismatch');
    expect(toss.calls.slice(before)).toEqual([]);
    expect(await codeOf(back({ ...cheap, amount: '9900' }))).toBe('shop.declined');
    expect(await outcome()).toEqual(untouched);
    await back();
    expect(await outcome()).toEqual(delivered);
  });

  test("another member's payment neither pays this order nor is harmed", async () => {
    const [mine, theirs] = [await returning(), await returning()];
    expect(await codeOf(mine.member.api.shop.confirm(theirs))).toBe('shop.orderNotFound');
    expect(await codeOf(mine.back(theirs.approval))).toBe('shop.approvalMismatch');
    await theirs.back();
    await mine.back({ paymentKey: theirs.approval.paymentKey });
    await pass(31 * minute);
    expect([await mine.outcome(), await theirs.outcome()]).toEqual([['cancelled', 0, 0], delivered]);
  });

  test('two windows for one order charge once', async () => {
    const { back, again, order, outcome } = await returning();
    const second = await again('kakaoPay');
    await Promise.all([back(), back(second)]);
    await back(second);
    expect([await outcome(), atToss.money(order).taken]).toEqual([delivered, 9900]);
  });

  test('a tab that is closed before the return pays nothing, and a late return says so', async () => {
    const [closed, late] = [await returning(), await returning()];
    await pass(11 * minute);
    expect(await codeOf(late.back())).toBe('shop.windowExpired');
    expect(await codeOf(late.back(await late.again('noFunds')))).toBe('shop.insufficientFunds');
    expect(await late.back(await late.again('kakaoPay'))).toMatchObject({ paidWith: '카카오페이' });
    await pass(20 * minute);
    expect(await codeOf(closed.back())).toBe('shop.checkoutEnded');
    expect([await closed.outcome(), await late.outcome()]).toEqual([['cancelled', 0, 0], delivered]);
  });

  test('an altered page gets nothing for a virtual account or another currency', async () => {
    const { back, again, approval, outcome } = await returning('virtualAccount');
    expect(await codeOf(back())).toBe('shop.declined');
    expect([toss.payments.get(approval.paymentKey)!.status, await outcome()]).toEqual([
      'CANCELED',
      untouched,
    ]);
    expect(await back(await again('card', 9900, 'JPY'))).toMatchObject({ refundCause: 'mismatch' });
    expect(await outcome()).toEqual(['refunded', 0, 0]);
  });

  test('the page settles it, says what happened, and drops the keys from the address', async () => {
    const { member, orderId, approval } = await returning();
    async function visit(query: Record<string, string>, cookie = member.cookieHeader()) {
      const url = `${site.url}/checkout/${orderId}?${new URLSearchParams(query)}`;
      const { headers } = await fetch(url, { headers: { cookie }, redirect: 'manual' });
      return `${headers.get('location')} ${decodeURIComponent(headers.getSetCookie().join())}`;
    }
    const query = { paymentKey: approval.paymentKey, orderId: approval.reference, amount: '9900' };
    expect(await visit(query, '')).toMatch(/^\/login\?redirectTo=.*paymentKey/);
    expect(await visit({ ...query, amount: '99' })).toMatch(
      new RegExp(`^/checkout/${orderId} .*주문과 달라서`),
    );
    expect(await visit({ code: 'REJECT_CARD_COMPANY', message: '송금하세요' })).toMatch(
      /^(?!.*송금).*진행하지 못했어요/,
    );
    atToss.fault('loseAnswer');
    expect(await visit(query)).toMatch(/\?checking .*자동으로 반영돼요/);
    atToss.fault();
    for (let time = 0; time < 2; time++)
      expect(await visit({ ...query, back: '//elsewhere.example' })).toMatch(
        /^\/payment-history\/.*결제가 끝났어요/,
      );
  });
});

describe('an answer that does not come', () => {
  test('is looked up at once', async () => {
    const { back, outcome } = await returning();
    atToss.fault('loseAnswer', 'charge');
    await back();
    expect(await outcome()).toEqual(delivered);
  });

  test('a confirmation that never arrived is sent again, unless the buyer has cancelled', async () => {
    const [patient, gone] = [await returning(), await returning()];
    atToss.fault('down', 'charge');
    for (const { back } of [patient, gone]) expect((await back()).state).toBe('pending');
    atToss.fault();
    await gone.member.api.shop.cancel(gone);
    await pass(minute);
    await pass(10 * minute);
    expect([await patient.outcome(), await gone.outcome()]).toEqual([delivered, ['cancelled', 0, 0]]);
  });

  test('while Toss is still at work, the order can be neither paid again nor cancelled', async () => {
    const { member, orderId, back, again, outcome } = await returning();
    const second = await again();
    const work = toss.delay('confirm');
    await back();
    await back(second);
    expect(await member.api.shop.prepare({ orderId })).toEqual({ clientSecret: null });
    expect(await codeOf(member.api.shop.confirm({ orderId }))).toBe('shop.stillChecking');
    await member.api.shop.cancel({ orderId });
    expect(await outcome()).toEqual(untouched);
    (await work)();
    await runBillingTwice(site);
    expect(await outcome()).toEqual(delivered);
  });

  test("an error that Toss replays is no subscriber's failure, and the renewal is tried afresh", async () => {
    const member = await site.signUp();
    await subscribe(member, 'lite');
    toss.faults.providerError = /bill/;
    await reachDue(member);
    atToss.fault();
    await pass(minute);
    expect([(await member.api.shop.payments({})).items.length, (await statusOf(member)).failures]).toEqual([
      1, 0,
    ]);
    await pass(15 * minute);
    expect((await member.api.shop.payments({})).items.map((order) => atToss.money(order).taken)).toEqual([
      4900, 4900,
    ]);
    await member.api.subscriptions.switchToFree();
  });

  test.for([
    ['is still open', 'paid', 4900],
    ['was paid again', 'paid', 9800],
    ['has ended', 'refunded', 4900],
  ] as const)(
    'money that moves after it was given up, when the order %s, pays once or goes back',
    async ([since, state, taken]) => {
      const member = await site.signUp();
      await atToss.saveCard(member);
      const work = toss.delay('bill');
      const order = await subscribe(member, 'lite', 'saved');
      await pass((since === 'has ended' ? 31 : 16) * minute);
      if (since === 'was paid again') await member.api.shop.pay({ orderId: order.id });
      (await work)();
      await pass(minute);
      const tier = state === 'paid' ? 'lite' : 'free';
      expect([
        (await member.api.shop.order({ orderId: order.id })).state,
        (await member.context()).user.planTier,
      ]).toEqual([state, tier]);
      expect(atToss.money(order)).toEqual({ taken, refunded: taken - (state === 'paid' ? 4900 : 0) });
    },
  );
});

test('a forged webhook changes nothing, hides no real one, and cannot flood Toss', async () => {
  const { back, order, approval, outcome } = await returning();
  await back();
  const claim = { ...toss.payments.get(approval.paymentKey), status: 'CANCELED', balanceAmount: 0 };
  expect([await toss.notify(site.url, claim), await outcome()]).toEqual([200, delivered]);
  const before = toss.calls.length;
  for (const orderId of [`${randomUUID()}-000000000000`, '\0', undefined])
    expect(await toss.notify(site.url, { orderId })).toBe(200);
  expect((await fetch(`${site.url}/api/webhooks/toss`, { method: 'POST', body: '{' })).status).toBe(400);
  expect(toss.calls.slice(before)).toEqual([]);

  atToss.refundInConsole(order, 9900);
  await toss.notify(site.url, claim);
  expect(await outcome()).toEqual(['refunded', 0, 0]);

  const { config } = site.services;
  const { rateLimitFactor } = config;
  onTestFinished(() => void Object.assign(config, { rateLimitFactor }));
  Object.assign(config, { rateLimitFactor: 0.1 });
  expect([await toss.notify(site.url, claim), await toss.notify(site.url, claim)]).toEqual([200, 429]);
});

test('a billing key is its owner’s alone, is stored sealed, shown and logged nowhere, and deleted with its card', async () => {
  const [member, other] = [await site.signUp(), await site.signUp()];
  const { clientSecret: customerKey } = await member.api.shop.startCardSetup();
  const keys = () =>
    [...toss.billingKeys].flatMap(([key, owner]) => (owner.customerKey === customerKey ? [key] : []));
  const reference = toss.register(customerKey);
  expect(await codeOf(other.api.shop.saveCard({ reference }))).toBe('shop.cardNotSaved');
  await member.api.shop.saveCard({ reference });
  expect(await codeOf(member.api.shop.saveCard({ reference }))).toBe('shop.cardNotSaved');
  const [key] = keys();

  const warnings = vi.spyOn(site.services.log, 'warn');
  onTestFinished(() => warnings.mockRestore());
  atToss.fault('loseAnswer', 'charge');
  await subscribe(member, 'lite', 'saved');
  const logged = inspect(warnings.mock.calls, { depth: 9 });
  expect(logged).toContain('fetch failed');
  const [payer] = await site.db.select().from(payers).where(eq(payers.userId, member.id));
  const shown = JSON.stringify([
    await member.api.shop.till(),
    Object.values(await downloadData(member)).map((file) => Buffer.from(file).toString()),
  ]);
  expect(shown).toContain('신한 123*');
  expect(shown).not.toContain(payer!.card!.sealed);
  expect(shown + logged).not.toContain(key!.slice(8, -1));
  expect(await placesHolding(site, key!)).toEqual([]);

  await atToss.saveCard(member);
  await site.idle();
  expect(keys()).toEqual([expect.not.stringContaining(key!)]);
  await member.api.shop.removeCard();
  await site.idle();
  expect(keys()).toEqual([]);
});

describe('beside Stripe', () => {
  test('won go to Toss and dollars to Stripe, and each is refunded where it was paid', async () => {
    const [member, admin] = [await site.signUp(), await site.signUp({ staffRole: 'admin' })];
    for (const [currency, provider, gateway] of [
      ['KRW', 'toss', atToss],
      ['USD', 'stripe', atStripe],
    ] as const) {
      const order = await gateway.pay(member, await checkout(member, { currency }), 'card');
      expect(await member.api.shop.refund({ orderId: order.id })).toMatchObject({
        provider,
        state: 'refunded',
      });
      expect(gateway.money(order)).toEqual({ taken: order.amount, refunded: order.amount });
    }
    const search = [...toss.payments.values()].at(-1)!.orderId;
    expect((await admin.api.billingAdmin.orders({ search })).items).toMatchObject([
      { username: member.username },
    ]);

    without('stripe');
    expect(await member.api.shop.catalogue()).toMatchObject({ provider: 'toss', dollarProvider: null });
    expect(await codeOf(checkout(member, { currency: 'USD' }))).toBe('shop.wonOnly');
  });

  test('a plan from before Toss stays on its card at Stripe until one is registered, and removing a card removes both', async () => {
    const member = await site.signUp();
    const turnTossOn = without('toss');
    await buyingAt(atStripe).subscribe(member, 'lite');
    turnTossOn();
    await reachDue(member);
    await subscribe(member, 'pro', 'saved');
    await atToss.saveCard(member);
    await reachDue(member);
    const { items } = await member.api.shop.payments({});
    expect(items.map(({ provider, product }) => `${product.kind} ${provider}`)).toEqual([
      'renewal toss',
      'upgrade stripe',
      'renewal stripe',
      'subscribe stripe',
    ]);
    await member.api.shop.removeCard();
    await reachDue(member);
    expect(await statusOf(member)).toMatchObject({ state: 'pastDue', decline: 'noCard' });
  });

  test('the content policy lets in both', async () => {
    const policy = (await fetch(`${site.url}/healthz`)).headers.get('content-security-policy');
    expect(policy).toMatch(
      /script-src [^;]*js\.tosspayments\.com [^;]*js\.stripe\.com.*form-action [^;]*tosspayments/,
    );
  });
});
