import { eq } from 'drizzle-orm';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { sessions } from '#db/schema/accounts/accounts.ts';
import { orders } from '#db/schema/billing/shop.ts';
import { lots } from '#db/schema/billing/wallet.ts';
import { day, minute } from '#domain/time.ts';
import { buyingAt, startGateway } from '#tests/support/gateways.ts';
import { createSerial } from '#tests/support/novels.ts';
import { buyEpisodes } from '#tests/support/reading.ts';
import { addSpecial, checkout, giveCoupon, runBillingTwice, spend } from '#tests/support/shop.ts';
import { failureOf, startSite, type Member, type Site } from '#tests/support/site.ts';

const granted = 10_395;
const welcome = 1000;

describe.each(['stripe', 'toss'] as const)('faults and races at %s', async (provider) => {
  let site: Site;
  let admin: Member;
  const gateway = await startGateway(provider, () => site.services.clock.now());
  const { buy, subscribe } = buyingAt(gateway);

  beforeAll(async () => {
    site = await startSite({ http: true, env: { ...gateway.env, LOG_LEVEL: 'silent' } });
    admin = await site.signUp({ staffRole: 'admin' });
  });
  afterEach(async () => {
    gateway.fault();
    expect(await site.audit()).toEqual([]);
  });
  afterAll(() => site.stop().then(gateway.close));

  async function pass(ms: number) {
    await site.db.update(sessions).set({ expiresAt: new Date('2100-01-01') });
    site.advance(ms);
    await runBillingTwice(site);
  }

  const rowOf = async ({ id }: { id: string }) =>
    (await site.db.select().from(orders).where(eq(orders.id, id)))[0]!;

  async function open(input?: Parameters<typeof checkout>[1], buyer?: Member) {
    const member = buyer ?? (await site.signUp());
    const order = await checkout(member, input);
    return {
      member,
      order,
      notify: () => gateway.event(order)(site.url),
      gained: async () => (await member.cash()) - welcome,
      kept: async () => (await member.api.wallet.balance()).cash.permanent,
      row: () => rowOf(order),
    };
  }

  async function bought() {
    const opened = await open();
    await gateway.pay(opened.member, opened.order, 'card');
    return opened;
  }

  test('repeated webhooks and a replayed confirmation, all racing, charge and grant once', async () => {
    const { member, order, notify, gained } = await open();
    const { back } = await gateway.authorise(member, order);
    const send = gateway.event(order);
    const [statuses] = await Promise.all([
      Promise.all([send(site.url), send(site.url), notify()]),
      back(),
      back(),
    ]);
    expect([...statuses, await send(site.url)]).toEqual([200, 200, 200, 200]);
    expect(await back()).toMatchObject({
      state: 'paid',
      paidWith: { stripe: 'VISA 4242', toss: '신한 123*' }[provider],
    });
    expect([await gained(), gateway.money(order)]).toEqual([granted, { taken: 9900, refunded: 0 }]);
  });

  test('a webhook that claims a payment is not believed', async () => {
    const { member, order, notify, gained } = await open();
    await member.api.shop.prepare({ orderId: order.id });
    expect(await notify()).toBe(200);
    expect((await failureOf(member.api.shop.confirm({ orderId: order.id }))).code).toBe('shop.notCompleted');
    expect(await gained()).toBe(0);
  });

  test('a webhook delivers without the browser, and comes again if it could not be handled', async () => {
    const { member, order, gained } = await open();
    await gateway.payUnheard(member, order);
    const send = gateway.event(order);
    gateway.fault('down');
    expect([await send(site.url), await gained()]).toEqual([503, 0]);
    gateway.fault();
    expect([await send(site.url), await gained()]).toEqual([200, granted]);
  });

  test('reconciliation delivers a payment that nobody reported and stops an unpaid one; late word adds nothing', async () => {
    const [paid, left] = [await open(), await open()];
    const { back } = await gateway.payUnheard(paid.member, paid.order);
    await left.member.api.shop.prepare({ orderId: left.order.id });
    await pass(31 * minute);
    expect([await paid.gained(), (await left.row()).state]).toEqual([granted, 'cancelled']);
    await Promise.all([paid.notify(), back()]);
    expect([await paid.gained(), gateway.money(paid.order).taken]).toEqual([granted, 9900]);
  });

  test('a form that was left open cannot pay an order that has been cancelled', async () => {
    const { member, order } = await open();
    const { api } = member;
    const form = await api.shop.prepare({ orderId: order.id });
    await api.shop.cancel({ orderId: order.id });
    const stale = { ...member, api: { shop: { prepare: async () => form, confirm: api.shop.confirm } } };
    expect((await failureOf(gateway.pay(stale as unknown as Member, order, 'card'))).code).toBe(
      'shop.checkoutEnded',
    );
    expect(gateway.money(order).taken).toBe(0);
  });

  test('a coupon cannot be taken from a tab that has just paid', async () => {
    const member = await site.signUp();
    const couponId = await giveCoupon(admin, member, 'percentage', 50);
    const { order, gained } = await open({ couponId }, member);
    await gateway.payUnheard(member, order);
    expect((await failureOf(checkout(member, { couponId }))).code).toBe('shop.couponUsed');
    expect(await gained()).toBe(granted);
  });

  test.each(['down', 'loseAnswer'] as const)('a refund outlives a fault (%s)', async (fault) => {
    const { member, order, gained, row } = await bought();
    gateway.fault(fault, 'refund');
    expect([(await member.api.shop.refund({ orderId: order.id })).state, await gained()]).toEqual([
      'refunding',
      0,
    ]);
    gateway.fault('down');
    await pass(day);
    expect((await row()).flag).toBe('refundFailed');
    gateway.fault();
    await runBillingTwice(site);
    expect(await row()).toMatchObject({ state: 'refunded', flag: null });
    expect(gateway.money(order).refunded).toBe(9900);
  });

  test('cash that was on hold during a refund in the console is taken when it comes back', async () => {
    const { member, order, notify, gained, row } = await bought();
    const work = spend(member, welcome + 2000, async () => {
      gateway.refundInConsole(order, 9900);
      await notify();
      expect(await row()).toMatchObject({ flag: 'shortfall', shortfall: { cash: 2000 } });
      throw new Error('The model failed');
    });
    await expect(work).rejects.toThrow('The model failed');
    await runBillingTwice(site);
    expect([await gained(), (await row()).shortfall]).toEqual([0, {}]);
  });

  test('a partial refund takes back its share once, and the rest ends the order', async () => {
    const { order, notify, gained, row } = await bought();
    gateway.refundInConsole(order, 3300);
    await notify();
    await notify();
    expect(await gained()).toBe(6600 + 330);
    expect(await row()).toMatchObject({ state: 'paid', flag: 'partialRefund', refundedAmount: 3300 });
    gateway.refundInConsole(order, 6600);
    await notify();
    expect([await gained(), (await row()).state]).toEqual([0, 'refunded']);
  });

  test.for([1, 40])('refunds with no webhook are found after %i days without upkeep', async (days) => {
    const [refunded, partly] = [await bought(), await bought()];
    await runBillingTwice(site);
    gateway.refundInConsole(refunded.order, 9900);
    gateway.refundInConsole(partly.order, 3300);
    await pass(days * day);
    expect([await refunded.kept(), await partly.kept()]).toEqual([0, 6600]);
  });

  test.for(['list', 'lookup'] as const)(
    'such a refund is still looked for after the %s was down',
    async (step) => {
      const { order, kept } = await bought();
      gateway.refundInConsole(order, 9900);
      gateway.fault('down', step);
      await pass(day);
      expect(await kept()).toBe(9900);
      gateway.fault();
      await pass(day);
      expect(await kept()).toBe(0);
    },
  );

  test('an upgrade and a renewal charge the saved card once each, through an outage and a lost answer', async () => {
    const member = await site.signUp();
    const status = async () => (await member.api.subscriptions.overview()).subscription!;
    await subscribe(member, 'lite');
    const upgrade = await subscribe(member, 'pro', 'saved');
    gateway.fault('down');
    await pass(Date.parse((await status()).dueAt) - site.services.clock.now().getTime());
    expect(await status()).toMatchObject({ state: 'active', failures: 0 });
    gateway.fault('loseAnswer', 'charge');
    await runBillingTwice(site);
    await runBillingTwice(site);
    const { items } = await admin.api.billingAdmin.orders({ search: member.username });
    expect(items.map((order) => gateway.money(order).taken)).toEqual([9900, upgrade.amount, 4900]);
    expect(Date.parse((await status()).periodEnd)).toBeGreaterThan(
      site.services.clock.now().getTime() + 27 * day,
    );
  });

  test('two upgrades that are refunded in the console, oldest first, leave the plan that was paid for', async () => {
    const member = await site.signUp();
    await subscribe(member, 'lite');
    for (const order of [
      await subscribe(member, 'pro', 'saved'),
      await subscribe(member, 'author', 'saved'),
    ]) {
      gateway.refundInConsole(order, order.amount);
      await gateway.event(order)(site.url);
    }
    expect((await member.api.subscriptions.overview()).subscription).toMatchObject({
      tier: 'lite',
      monthlyWon: 4900,
    });
  });

  test('40 buyers pay for 10 units: 10 are delivered, and the others keep their money', async () => {
    const { id } = await addSpecial(admin, { stock: 10 });
    const buyers = await Promise.all(Array.from({ length: 40 }, () => open({ packageId: id })));
    const forms = await Promise.all(buyers.map(({ member, order }) => gateway.authorise(member, order)));
    await Promise.allSettled([...forms.map(({ back }) => back()), ...buyers.map(({ notify }) => notify())]);
    const outcomes = await Promise.all(
      buyers.map(async ({ gained, order }) => {
        const { taken, refunded } = gateway.money(order);
        return `${await gained()} cash for ${taken - refunded}`;
      }),
    );
    expect(outcomes.sort()).toEqual([
      ...Array(30).fill('0 cash for 0'),
      ...Array(10).fill('4000 cash for 3000'),
    ]);
    expect((await failureOf(checkout(admin, { packageId: id }))).code).toBe('shop.soldOut');
  });

  test('a site that leaves test mode owes nothing for it, and starts its customers afresh', async () => {
    const { author, novelId, episodeIds } = await createSerial(site, [{ price: 10_000 }, { price: 10_000 }]);
    const { member, order: trial } = await bought();
    await subscribe(member, 'lite');
    await buyEpisodes(member, novelId, [episodeIds[0]!]);

    // What a live key sets.
    site.services.payments[0]!.isTest = false;
    expect((await member.api.shop.till()).savedCard).toBeNull();
    const real = await buy(member);
    expect((await rowOf(real)).customerId).not.toBe((await rowOf(trial)).customerId);
    await buyEpisodes(member, novelId, [episodeIds[1]!]);

    const owned = await site.db.select().from(lots).where(eq(lots.userId, member.id)).orderBy(lots.id);
    expect(owned.filter(({ source }) => source !== 'given')).toMatchObject([
      { source: 'mock', paidWon: 0 },
      { source: 'bought', paidWon: 9900 },
    ]);
    // The second was paid with 495 of bonus, the last 1,395 of mock cash, and 8,110 that were bought.
    expect(
      (await author.api.settlements.rows()).items.map(({ originalAmount }) => originalAmount).sort(),
    ).toEqual([0, 8110]);
    const { payments, hasMockPayments } = await admin.api.statistics.overview();
    expect([payments.reduce((sum, won) => sum + won), hasMockPayments]).toEqual([9900, false]);
    const refund = admin.api.billingAdmin.refund({ orderId: trial.id, reason: 'asked' });
    expect((await failureOf(refund)).code).toBe('shop.otherProvider');
  });
});
