import { randomUUID } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { users } from '#db/schema/accounts/accounts.ts';
import { providerNames } from '#domain/billing/orders.ts';
import { monthAfter, prorate } from '#domain/billing/periods.ts';
import { day, hour, minute } from '#domain/time.ts';
import { buyingAt, startGateway } from '#tests/support/gateways.ts';
import { runBillingTwice } from '#tests/support/shop.ts';
import { failureOf, startSite, type Member, type Site } from '#tests/support/site.ts';

test("a month ends on the anchor's day in Seoul, or on the last day of a shorter month", () => {
  const anchor = new Date('2027-01-31T01:00:00+09:00');
  const february = monthAfter(anchor, anchor, 'Asia/Seoul');
  expect([february, monthAfter(february, anchor, 'Asia/Seoul')]).toEqual([
    new Date('2027-02-28T01:00:00+09:00'),
    new Date('2027-03-31T01:00:00+09:00'),
  ]);
});

test('proration counts seconds and rounds the difference down', () => {
  const period = { start: new Date('2027-04-01T00:00:00Z'), end: new Date('2027-05-01T00:00:00Z') };
  expect(prorate(4900, 9900, period, new Date('2027-04-16T00:00:00Z'))).toEqual({
    seconds: 1_296_000,
    charge: 4950,
    credit: 2450,
  });
  expect(prorate(4900, 9900, period, new Date('2027-04-16T00:00:01Z'))).toEqual({
    seconds: 1_295_999,
    charge: 4949,
    credit: 2450,
  });
});

describe.each(providerNames)('through %s', async (provider) => {
  let site: Site;
  const gateway =
    provider === 'mock' ? undefined : await startGateway(provider, () => site.services.clock.now());
  const env = { ...gateway?.env };
  const { pay, saveCard, subscribe } = buyingAt(gateway);

  beforeAll(async () => {
    site = await startSite({ env, startAt: '2027-04-01T00:00:00Z' });
  });
  afterEach(async () => expect(await site.audit()).toEqual([]));
  afterAll(() => site.stop().then(gateway?.close));

  const codeOf = async (call: Promise<unknown>) => (await failureOf(call)).code;
  const overview = (member: Member) => member.api.subscriptions.overview();
  const payments = async (member: Member) =>
    (await member.api.shop.payments({})).items.map(({ amount }) => amount).reverse();

  async function reachDue(member: Member, offset = 0) {
    site.advance(
      Date.parse((await overview(member)).subscription!.dueAt) + offset - site.services.clock.now().getTime(),
    );
    await runBillingTwice(site);
  }

  test('subscribe, upgrade for the price that was shown, and renew once at the new price', async () => {
    const member = await site.signUp();
    expect(await overview(member)).toMatchObject({ tier: 'free', subscription: null });
    if (provider !== 'stripe')
      expect(await codeOf(subscribe(member, 'lite', 'bank'))).toBe('shop.planNeedsCard');
    const { periodEnd } = await subscribe(member, 'lite');
    site.advance(15 * day + minute);
    const upgrade = await member.api.subscriptions.checkout({ requestId: randomUUID(), tier: 'pro' });
    site.advance(20 * minute);
    expect(await pay(member, upgrade, 'saved')).toMatchObject({ amount: 2499, periodEnd });
    expect(await codeOf(subscribe(member, 'lite'))).toBe('subscriptions.noDowngrade');
    expect(await codeOf(subscribe(member, 'pro'))).toBe('subscriptions.samePlan');
    await reachDue(member, hour);
    expect(await payments(member)).toEqual([4900, 2499, 9900]);
    expect((await member.api.shop.payments({})).items[0]!.periodStart).toBe(periodEnd);
    expect((await member.context()).user.planTier).toBe('pro');
  });

  test('two tabs buy one month', async () => {
    const member = await site.signUp();
    await saveCard(member);
    await Promise.allSettled([subscribe(member, 'pro', 'saved'), subscribe(member, 'pro', 'saved')]);
    expect(await payments(member)).toEqual([9900]);
  });

  test('cancelling keeps the plan to its end and can be withdrawn; an author stays one, and can resubscribe', async () => {
    const member = await site.signUp();
    await subscribe(member, 'author');
    await member.api.subscriptions.cancel();
    await member.api.subscriptions.resume();
    await reachDue(member);
    await member.api.subscriptions.cancel();
    await reachDue(member, -hour);
    expect((await overview(member)).tier).toBe('author');
    await reachDue(member);
    expect((await member.context()).user).toMatchObject({ planTier: 'free', isAuthor: true });
    expect(await codeOf(member.api.subscriptions.resume())).toBe('subscriptions.none');
    await subscribe(member, 'lite', 'saved');
    await member.api.subscriptions.switchToFree();
    expect([(await overview(member)).tier, await payments(member)]).toEqual(['free', [19_900, 19_900, 4900]]);
  });

  test('three failed renewals suspend the plan, and a retry with another card starts a new month', async () => {
    const member = await site.signUp();
    await subscribe(member, 'pro', 'lapsing');
    for (const [failures, tier] of [
      [1, 'pro'],
      [2, 'pro'],
      [3, 'free'],
    ]) {
      await reachDue(member);
      expect(await overview(member)).toMatchObject({ tier, subscription: { failures } });
    }
    await reachDue(member);
    expect((await overview(member)).subscription).toMatchObject({ state: 'suspended', failures: 3 });
    expect((await member.api.notifications.list()).items.map(({ title }) => title)).toEqual([
      '구독이 정지됐어요',
      '구독 결제에 실패했어요',
      '구독 결제에 실패했어요',
      '결제가 완료됐어요',
    ]);
    await saveCard(member);
    const retry = await member.api.shop.pay({
      orderId: (await member.api.subscriptions.retry({ requestId: randomUUID() })).id,
    });
    expect(Date.parse(retry.periodStart!) - Date.parse(retry.paidAt!)).toBeGreaterThan(-minute);
    expect(await overview(member)).toMatchObject({
      tier: 'pro',
      subscription: { state: 'active', failures: 0 },
    });
  });

  test('a missing card is a failed payment, and the next try uses the new one', async () => {
    const member = await site.signUp();
    await subscribe(member, 'lite');
    await member.api.shop.removeCard();
    await reachDue(member);
    expect((await overview(member)).subscription).toMatchObject({
      state: 'pastDue',
      decline: 'noCard',
      failures: 1,
    });
    await saveCard(member);
    await reachDue(member);
    expect([(await overview(member)).subscription!.state, await payments(member)]).toEqual([
      'active',
      [4900, 4900],
    ]);
  });

  test.each(['blocked', 'deactivated'] as const)('a %s account is not charged again', async (status) => {
    const [member, admin] = [await site.signUp(), await site.signUp({ staffRole: 'admin' })];
    const { periodEnd } = await subscribe(member, 'pro');
    await site.db.update(users).set({ status }).where(eq(users.username, member.username));
    site.advance(Date.parse(periodEnd!) - site.services.clock.now().getTime());
    await runBillingTwice(site);
    const { items } = await admin.api.billingAdmin.orders({ search: member.username });
    expect(items.map(({ product }) => product.kind)).toEqual(['subscribe']);
    const [user] = await site.db.select().from(users).where(eq(users.username, member.username));
    expect(user!.planTier).toBe('free');
  });

  test('an upgrade that is paid after its plan has ended goes back', async () => {
    const member = await site.signUp();
    await subscribe(member, 'lite');
    const upgrade = await member.api.subscriptions.checkout({ requestId: randomUUID(), tier: 'author' });
    await member.api.subscriptions.switchToFree();
    expect(await member.api.shop.pay({ orderId: upgrade.id })).toMatchObject({
      state: 'refunded',
      refundCause: 'planChanged',
    });
    expect((await member.context()).user).toMatchObject({ planTier: 'free', isAuthor: false });
  });

  test('an admin refunds the upgrade and then the month; a new price spares current subscribers', async () => {
    const [member, loyal, admin] = [
      await site.signUp(),
      await site.signUp(),
      await site.signUp({ staffRole: 'admin' }),
    ];
    const refund = ({ id }: { id: string }) =>
      admin.api.billingAdmin.refund({ orderId: id, reason: 'asked' });
    const month = await subscribe(member, 'lite');
    const upgrade = await subscribe(member, 'pro');
    expect(await codeOf(member.api.shop.refund({ orderId: month.id }))).toBe('shop.refundPlan');
    expect(await codeOf(refund(month))).toBe('shop.refundUpgradeFirst');
    await refund(upgrade);
    expect(await overview(member)).toMatchObject({ tier: 'lite', subscription: { monthlyWon: 4900 } });
    await refund(month);
    expect((await overview(member)).tier).toBe('free');

    await subscribe(loyal, 'lite');
    await admin.api.billingAdmin.setPlan({ ...(await overview(admin)).plans[1]!, monthlyWon: 5900 });
    await reachDue(loyal);
    expect([await payments(loyal), (await subscribe(member, 'lite')).amount]).toEqual([[4900, 4900], 5900]);
  });

  test('an upgrade withdraws a cancellation, as its checkout says, and its refund brings that back', async () => {
    const [member, refunded] = [await site.signUp(), await site.signUp()];
    const admin = await site.signUp({ staffRole: 'admin' });
    async function cancelAndUpgrade(subscriber: Member) {
      await subscribe(subscriber, 'lite');
      await subscriber.api.subscriptions.cancel();
      return subscribe(subscriber, 'pro');
    }
    expect((await cancelAndUpgrade(member)).product).toMatchObject({ from: { cancelAtPeriodEnd: true } });
    await admin.api.billingAdmin.refund({ orderId: (await cancelAndUpgrade(refunded)).id, reason: 'asked' });
    await reachDue(member, hour);
    expect([(await overview(member)).tier, (await payments(member)).at(-1)]).toEqual(['pro', 9900]);
    expect([(await overview(refunded)).tier, (await payments(refunded)).length]).toEqual(['free', 2]);
  });

  test('a price that is applied to subscribers is announced once, and a higher one waits 30 days', async () => {
    const [member, admin] = [await site.signUp(), await site.signUp({ staffRole: 'admin' })];
    const plan = (await overview(admin)).plans[2]!;
    async function setPrice(monthlyWon: number, repricesSubscribers = true) {
      await admin.api.billingAdmin.setPlan({ ...plan, monthlyWon, repricesSubscribers });
      await runBillingTwice(site);
    }
    const notices = async () =>
      (await member.api.notifications.list()).items.filter(({ title }) => title === '구독 요금 안내');
    const mails = vi.spyOn(site.services.mail, 'send').mockResolvedValue();
    onTestFinished(() => mails.mockRestore());

    await subscribe(member, 'pro');
    await reachDue(member, -20 * day);
    await setPrice(12_900);
    expect(await notices()).toMatchObject([{ message: expect.stringContaining('₩12,900') }]);
    await expect
      .poll(() => mails.mock.calls.filter(([{ to }]) => to === member.email), { timeout: 20_000 })
      .toMatchObject([[{ text: expect.stringContaining('₩12,900') }]]);
    expect((await overview(member)).subscription).toMatchObject({
      renewalWon: 9900,
      priceChange: { monthlyWon: 12_900 },
    });
    await reachDue(member);
    await reachDue(member);
    expect((await overview(member)).subscription).toMatchObject({ monthlyWon: 12_900, priceChange: null });

    // A rise that is called off, and then a cut, which needs no wait.
    await setPrice(15_900);
    await setPrice(15_900, false);
    expect((await notices())[0]!.message).toContain('₩12,900');
    await reachDue(member);
    await reachDue(member);
    await setPrice(8900);
    expect((await notices())[0]!.message).toContain('₩8,900');
    await reachDue(member);
    expect(await payments(member)).toEqual([9900, 9900, 12_900, 12_900, 12_900, 8900]);
  });
});
