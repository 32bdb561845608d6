import { randomUUID } from 'node:crypto';
import { sql } from 'drizzle-orm';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { providerNames } from '#domain/billing/orders.ts';
import { day, hour, minute } from '#domain/time.ts';
import { wonPaidFor } from '#server/features/billing/wallet/spends.ts';
import { buyingAt, startGateway } from '#tests/support/gateways.ts';
import { addSpecial, buyForReal, checkout, giveCoupon, packageId, spend } from '#tests/support/shop.ts';
import { failureOf, startSite, type Member, type Site } from '#tests/support/site.ts';

describe.each(providerNames)('through %s', async (provider) => {
  let site: Site;
  const gateway =
    provider === 'mock' ? undefined : await startGateway(provider, () => site.services.clock.now());
  const env = { ...gateway?.env };
  const { buy, pay, subscribe } = buyingAt(gateway);
  let admin: Member;

  beforeAll(async () => {
    site = await startSite({ env });
    admin = await site.signUp({ staffRole: 'admin' });
  });
  afterEach(async () => expect(await site.audit()).toEqual([]));
  afterAll(() => site.stop().then(gateway?.close));

  const codeOf = async (call: Promise<unknown>) => (await failureOf(call)).code;

  /** A member who has spent their welcome cash. */
  async function newBuyer() {
    const member = await site.signUp();
    await spend(member, await member.cash());
    return member;
  }

  describe('packages', () => {
    test('a purchase grants the base for good and the bonus for 30 days, once however often it is sent', async () => {
      const member = await newBuyer();
      const requestId = randomUUID();
      const orders = await Promise.all([1, 2, 3].map(() => checkout(member, { requestId })));
      expect(new Set(orders.map(({ id }) => id)).size).toBe(1);
      await Promise.all(orders.map((order) => pay(member, order, 'bank')));
      const paid = await pay(member, orders[0]!, 'bank');
      expect(gateway?.money(paid).taken ?? 9900).toBe(9900);
      expect(paid).toMatchObject({
        provider,
        state: 'paid',
        amount: 9900,
        paidWith: provider === 'stripe' ? 'VISA 4242' : 'bank',
        invoiceNumber: expect.stringMatching(/^INY-\d{8}-\d{6}$/),
      });
      const { cash } = await member.api.wallet.balance();
      expect(cash).toMatchObject({ permanent: 9900, bonus: 495 });
      expect(Math.round((Date.parse(cash.nextExpiry!.at) - Date.parse(paid.paidAt!)) / hour)).toBe(720);
      expect(await codeOf(checkout(member, { requestId, packageId: await packageId(member, 4900) }))).toBe(
        'wallet.requestReused',
      );
    });

    test('a declined card grants nothing, and the same order can then be paid', async () => {
      const member = await newBuyer();
      const order = await checkout(member);
      const orderId = order.id;
      // Stripe tells the browser of a decline itself.
      expect(await codeOf(pay(member, order, 'declining'))).toBe(
        provider === 'stripe' ? 'shop.notCompleted' : 'shop.declined',
      );
      expect(await codeOf(member.api.shop.confirm({ orderId }))).toBe('shop.notCompleted');
      expect(await codeOf(member.api.shop.pay({ orderId }))).toBe(
        provider === 'toss' ? 'shop.windowOnly' : 'shop.noCard',
      );
      expect(await member.cash()).toBe(0);
      await pay(member, order);
      expect(await member.cash()).toBe(10_395);
    });

    test.runIf(provider === 'mock')('a card that was kept pays for the next purchase', async () => {
      const member = await newBuyer();
      await member.api.shop.pay({ orderId: (await checkout(member)).id, method: 'card', keepCard: true });
      expect(await buy(member, {}, 'saved')).toMatchObject({ paidWith: 'MOCK 4242' });
      expect(await member.cash()).toBe(2 * 10_395);
    });

    test("nobody can see, pay, cancel or refund another's order, or use their coupon", async () => {
      const [owner, other] = [await site.signUp(), await site.signUp()];
      const { id: orderId } = await checkout(owner);
      for (const step of ['order', 'pay', 'prepare', 'confirm', 'cancel', 'refund'] as const)
        expect(await codeOf(other.api.shop[step]({ orderId }))).toBe('shop.orderNotFound');
      expect(await codeOf(checkout(other, { couponId: await giveCoupon(admin, owner, 'fixed', 1000) }))).toBe(
        'shop.couponNotFound',
      );
    });

    test.runIf(provider === 'mock')(
      'authors earn on the won that were paid: after a coupon, converted from dollars, and never on a bonus',
      async () => {
        const member = await newBuyer();
        const order = await buyForReal(member, {
          currency: 'USD',
          couponId: await giveCoupon(admin, member, 'percentage', 50),
        });
        expect(order).toMatchObject({ currency: 'USD', listAmount: 699, amount: 349 });
        expect(await wonPaidFor(site.services, (await spend(member, 495)).id)).toBe(0);
        expect(await wonPaidFor(site.services, (await spend(member, 9900)).id)).toBe(4942);
      },
    );

    test('cash from a mock or test payment counts for no won', async () => {
      const member = await newBuyer();
      await buy(member);
      expect(await wonPaidFor(site.services, (await spend(member, 10_395)).id)).toBe(0);
    });

    test.runIf(provider === 'mock')(
      'the mock that nobody asked for refuses a request that came through a proxy',
      async () => {
        const member = await site.signUp();
        const { id: orderId } = await checkout(member);
        const { api } = site.visitor({ proxied: true, cookie: (name) => member.cookies.get(name) });
        expect((await api.shop.catalogue()).provider).toBeNull();
        expect(
          await codeOf(api.shop.checkout({ requestId: randomUUID(), packageId: await packageId(member) })),
        ).toBe('shop.closed');
        expect(await codeOf(api.shop.pay({ orderId, method: 'card' }))).toBe('shop.closed');
        expect(await codeOf(api.subscriptions.checkout({ requestId: randomUUID(), tier: 'pro' }))).toBe(
          'shop.closed',
        );
      },
    );
  });

  describe('coupons', () => {
    test.each([
      ['percentage', 15, { discount: 1485, waived: 0, amount: 8415 }],
      ['fixed', 3000, { discount: 3000, waived: 0, amount: 6900 }],
      ['fixed', 9500, { discount: 9500, waived: 400, amount: 0 }],
      ['fixed', 20_000, { discount: 9900, waived: 0, amount: 0 }],
    ] as const)('%s %i off ₩9,900 works once', async (kind, value, bill) => {
      const member = await newBuyer();
      const couponId = await giveCoupon(admin, member, kind, value);
      expect(await buy(member, { couponId })).toMatchObject({ ...bill, state: 'paid' });
      expect(await member.cash()).toBe(10_395);
      expect(await codeOf(checkout(member, { couponId }))).toBe('shop.couponUsed');
    });

    test('one coupon raced from two tabs discounts one purchase', async () => {
      const member = await newBuyer();
      for (let round = 1; round <= 10; round++) {
        const couponId = await giveCoupon(admin, member, 'percentage', round % 2 ? 50 : 100);
        const tabs = await Promise.allSettled([buy(member, { couponId }), buy(member, { couponId })]);
        expect(tabs.filter(({ status }) => status === 'fulfilled')).toHaveLength(1);
        expect(await member.cash()).toBe(round * 10_395);
      }
    });

    test('a coupon comes back from a checkout that is replaced, cancelled or left', async () => {
      const member = await site.signUp();
      const couponId = await giveCoupon(admin, member, 'fixed', 1000);
      const replaced = await checkout(member, { couponId });
      const cancelled = await checkout(member, { couponId });
      expect(await codeOf(pay(member, replaced))).toBe('shop.checkoutEnded');
      await member.api.shop.cancel({ orderId: cancelled.id });
      const left = await checkout(member, { couponId });
      await failureOf(pay(member, left, 'declining'));
      site.advance(31 * minute);
      await site.runSchedules();
      expect((await member.api.shop.order({ orderId: left.id })).state).toBe('cancelled');
      expect((await buy(member, { couponId })).amount).toBe(8900);
    });

    test('a coupon works until midnight in Seoul on its last day', async () => {
      const member = await site.signUp();
      site.advance(
        Date.parse(`${site.services.clock.today()}T23:58:00+09:00`) +
          day -
          site.services.clock.now().getTime(),
      );
      const couponId = await giveCoupon(admin, member, 'fixed', 1000, site.services.clock.today());
      await checkout(member, { couponId });
      site.advance(2 * minute);
      expect(await codeOf(checkout(member, { couponId }))).toBe('shop.couponExpired');
      expect((await member.api.shop.catalogue()).coupons).toMatchObject([{ expired: true }]);
    });
  });

  describe('special packages', () => {
    test('the welcome package gives everything in it, once, and a second payment goes back', async () => {
      const member = await newBuyer();
      const { id } = (await member.api.shop.catalogue()).specials[0]!;
      const orders = [await checkout(member, { packageId: id }), await checkout(member, { packageId: id })];
      await Promise.allSettled(orders.map((order) => pay(member, order)));
      expect(await member.api.wallet.balance()).toMatchObject({
        cash: { total: 5000 },
        paint: { permanent: 50 },
        tickets: { imageReroll: 2 },
      });
      expect(await member.api.shop.catalogue()).toMatchObject({
        specials: [{ purchased: true }, { purchased: false }],
        coupons: [{ value: 10 }],
      });
      expect(
        (await member.api.shop.payments({})).items.filter(({ state }) => state !== 'refunded'),
      ).toHaveLength(1);
      expect(await codeOf(checkout(member, { packageId: id }))).toBe('shop.alreadyBought');
    });

    test('one is listed and sold only inside its window', async () => {
      const member = await site.signUp();
      const at = (hours: number) =>
        new Date(site.services.clock.now().getTime() + hours * hour).toISOString();
      const { id } = await addSpecial(admin, { startsAt: at(1), endsAt: at(1.2), displayOrder: 0 });
      const listed = async () => (await member.api.shop.catalogue()).specials[0]!.id === id;
      expect([await listed(), await codeOf(checkout(member, { packageId: id }))]).toEqual([
        false,
        'shop.notOnSale',
      ]);
      site.advance(hour);
      expect(await listed()).toBe(true);
      const order = await checkout(member, { packageId: id });
      site.advance(15 * minute);
      expect([await listed(), await codeOf(pay(member, order))]).toEqual([false, 'shop.notOnSale']);
    });
  });

  describe('refunds', () => {
    test('an untouched purchase comes back whole, once, with its coupon', async () => {
      const member = await newBuyer();
      const couponId = await giveCoupon(admin, member, 'fixed', 1000);
      const { id: orderId } = await buy(member, { couponId });
      await Promise.all([1, 2].map(() => member.api.shop.refund({ orderId })));
      expect(await member.api.shop.order({ orderId })).toMatchObject({
        state: 'refunded',
        refundedAmount: 8900,
        refundCause: 'buyer',
      });
      expect(await member.cash()).toBe(0);
      expect((await member.api.shop.catalogue()).coupons).toMatchObject([{ id: couponId }]);
    });

    test('one cash of the bonus, spent or on hold, or the coupon that came with it, rules a refund out', async () => {
      const member = await newBuyer();
      const { id: orderId } = await buy(member);
      await spend(member, 1, async () =>
        expect(await codeOf(member.api.shop.refund({ orderId }))).toBe('shop.refundUsed'),
      );
      expect(await codeOf(admin.api.billingAdmin.refund({ orderId, reason: 'asked' }))).toBe(
        'shop.refundUsed',
      );

      const special = await buy(member, { packageId: (await member.api.shop.catalogue()).specials[0]!.id });
      await buy(member, { couponId: (await member.api.shop.catalogue()).coupons[0]!.id });
      expect(await codeOf(member.api.shop.refund({ orderId: special.id }))).toBe('shop.refundUsed');
    });

    test('a refund that races a spend never gives both', async () => {
      for (let round = 0; round < 5; round++) {
        const member = await newBuyer();
        const { id: orderId } = await buy(member);
        const outcomes = await Promise.allSettled([member.api.shop.refund({ orderId }), spend(member, 5000)]);
        expect(outcomes.filter(({ status }) => status === 'fulfilled')).toHaveLength(1);
      }
    });

    test('after 7 days only an admin can refund, even once the bonus has expired', async () => {
      const member = await newBuyer();
      const { id: orderId } = await buy(member);
      site.advance(7 * day - minute);
      expect((await member.api.shop.order({ orderId })).refundObstacle).toBeNull();
      site.advance(minute);
      expect(await codeOf(member.api.shop.refund({ orderId }))).toBe('shop.refundTooLate');
      site.advance(24 * day);
      await site.runSchedules();
      expect((await admin.api.billingAdmin.refund({ orderId, reason: 'asked' })).state).toBe('refunded');

      const lines = (await member.api.wallet.history({ asset: 'cash' })).items;
      expect(lines.map(({ movement, changes }) => [movement, changes[0]!.amount])).toEqual([
        ['refunded', -9900],
        ['expired', -495],
        ['received', 10_395],
        ['used', -1000],
        ['received', 1000],
      ]);
      expect(lines.map((line) => line.orderId ?? line.bought?.url)).toEqual([
        orderId,
        undefined,
        orderId,
        '/wallet',
        undefined,
      ]);
    });
  });

  test('the till knows a minor', async () => {
    const birthDate = `${Number(site.services.clock.today().slice(0, 4)) - 17}-01-01`;
    const tills = [await (await site.signUp({ birthDate })).api.shop.till(), await admin.api.shop.till()];
    expect(tills).toMatchObject([{ provider, isMinor: true }, { isMinor: false }]);
  });

  test.runIf(provider === 'mock')(
    'the history pages through every line that matches its filter',
    async () => {
      const member = await site.signUp();
      for (let amount = 1; amount <= 32; amount++) await spend(member, amount);
      const first = await member.api.wallet.history({ movement: 'used' });
      const second = await member.api.wallet.history({ movement: 'used', cursor: first.nextCursor! });
      expect([...first.items, ...second.items].map(({ changes }) => changes[0]!.amount)).toEqual(
        Array.from({ length: 32 }, (_, index) => index - 32),
      );
      expect(second.nextCursor).toBeNull();
      expect((await member.api.wallet.history({ movement: 'used', asset: 'tickets' })).items).toEqual([]);
    },
  );

  test.runIf(provider === 'mock').each([
    ['orders set grant_id = null', /is paid, and was not delivered[^]*has no order/],
    [
      `orders set product = jsonb_set(product, '{rewards,0,amount}', '1')`,
      /sold 496 cash, and granted 10395/,
    ],
    [`orders set state = 'refunded', refund_cause = 'buyer'`, /was not taken back/],
    [`orders set state = 'refunded' where kind = 'subscribe'`, /has 0 payments for the month/],
    ['special_packages set sold_count = 99', /shows 99 sold/],
    [`user_coupons set state = 'available'`, /is paid, and its coupon is available/],
    [`users set plan_tier = 'free'`, /is on free, and their lite subscription is active/],
  ])('the audit notices `update %s`', async (change, fault) => {
    const member = await site.signUp();
    await buy(member, { couponId: await giveCoupon(admin, member, 'fixed', 1000) });
    await subscribe(member, 'lite');
    const rolledBack = site.db.transaction(async () => {
      await site.db.execute(sql.raw(`update ${change}`));
      throw new Error((await site.audit()).join('\n'));
    });
    await expect(rolledBack).rejects.toThrow(fault);
  });
});
