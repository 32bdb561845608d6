import { randomUUID } from 'node:crypto';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { sessions } from '#db/schema/accounts/accounts.ts';
import { day } from '#domain/time.ts';
import { startFakeStripe, type FakeStripe } from '#tests/fakes/stripe.ts';
import { addSpecial, checkout, giveCoupon, spend } from '#tests/support/shop.ts';
import { startSite, type Member, type Site } from '#tests/support/site.ts';

let stripe: FakeStripe;
let site: Site;
let admin: Member;

beforeAll(async () => {
  stripe = await startFakeStripe(() => site?.services.clock.now() ?? new Date());
  site = await startSite({ http: true, env: { ...stripe.env, LOG_LEVEL: 'silent' } });
  admin = await site.signUp({ staffRole: 'admin' });
});
afterEach(async () => expect(await site.audit()).toEqual([]));
afterAll(async () => {
  await site.stop();
  await stripe.close();
});

async function pass(ms: number) {
  await site.db.update(sessions).set({ expiresAt: new Date('2100-01-01') });
  site.advance(ms);
  await Promise.all([site.runSchedules(), site.runSchedules()]);
}

async function pay(member: Member, { id: orderId }: { id: string }) {
  const secret = (await member.api.shop.prepare({ orderId })).clientSecret!;
  stripe.confirmPayment(secret);
  await member.api.shop.confirm({ orderId });
  const intent = stripe.intentFor(secret);
  return {
    member,
    orderId,
    intent,
    row: async () => (await admin.api.billingAdmin.orders({ search: intent.id })).items[0]!,
    kept: async () => (await member.api.wallet.balance()).cash.permanent,
  };
}

async function bought(input?: Parameters<typeof checkout>[1], buyer?: Member) {
  const member = buyer ?? (await site.signUp());
  return pay(member, await checkout(member, input));
}

const subscribed = async (member: Member, tier: 'lite' | 'pro') =>
  pay(member, await member.api.subscriptions.checkout({ requestId: randomUUID(), tier }));

describe('a dispute', () => {
  test.for([1, 40])('whose webhook never comes is found after %i days without upkeep', async (days) => {
    const [disputed, won] = [await bought(), await bought()];
    await stripe.dispute(won.intent)(site.url);
    await site.runSchedules();
    stripe.dispute(disputed.intent);
    stripe.dispute(won.intent, 'won');
    await pass(days * day);
    expect([await disputed.kept(), await won.kept(), (await disputed.row()).flag]).toEqual([
      0,
      9900,
      'dispute',
    ]);
  });

  test.for(['won', 'warning_closed'] as const)(
    'that ends as %s gives back what was taken, once',
    async (status) => {
      const { member, intent, row } = await bought();
      await spend(member, 4000);
      const before = await member.cash();
      const opened = stripe.dispute(intent);
      await opened(site.url);
      expect(await member.cash()).toBe(0);

      const closed = stripe.dispute(intent, status);
      await Promise.all([closed(site.url), closed(site.url), site.runSchedules()]);
      await stripe.event('charge.dispute.created', { payment_intent: intent.id })(site.url);
      expect(await member.cash()).toBe(before);
      expect(await row()).toMatchObject({ state: 'paid', flag: null, shortfall: null, refundedAmount: 0 });
      expect((await member.api.wallet.history({})).items[0]).toMatchObject({ movement: 'received' });
      expect(JSON.stringify(await member.api.notifications.list({}))).toContain('구매한 상품을 돌려드렸어요');
    },
  );

  test('that is lost gives nothing back, and one that is won leaves an earlier partial refund in place', async () => {
    const [lost, won] = [await bought(), await bought()];
    won.intent.latest_charge!.amount_refunded = 3300;
    for (const { intent } of [lost, won]) await stripe.dispute(intent)(site.url);
    await stripe.dispute(lost.intent, 'lost')(site.url);
    await stripe.dispute(won.intent, 'won')(site.url);
    expect([await lost.kept(), await won.kept()]).toEqual([0, 6600]);
    expect(await won.row()).toMatchObject({ state: 'paid', refundedAmount: 3300 });
  });

  test('that is won restores a purchase whose coupon or last unit was used again meanwhile', async () => {
    const member = await site.signUp();
    const couponId = await giveCoupon(admin, member, 'fixed', 1000);
    const { id: packageId } = await addSpecial(admin, { stock: 1 });
    for (const input of [{ couponId }, { packageId }]) {
      const { intent, row } = await bought(input, member);
      await stripe.dispute(intent)(site.url);
      await bought(input, member);
      await stripe.dispute(intent, 'won')(site.url);
      expect((await row()).state).toBe('paid');
    }
    expect((await member.api.wallet.balance()).cash.permanent).toBe(2 * 9900 + 2 * 4000);
  });

  test('that held up our own refund lets it go through when it is won', async () => {
    const { member, orderId, intent, row, kept } = await bought();
    stripe.dispute(intent);
    await member.api.shop.refund({ orderId });
    expect(intent.latest_charge!.amount_refunded).toBe(0);
    await stripe.dispute(intent, 'won')(site.url);
    expect([intent.latest_charge!.amount_refunded, await kept()]).toEqual([9900, 0]);
    expect(await row()).toMatchObject({ state: 'refunded', flag: null });
  });

  test('that is won gives a plan its lost days, or their price in cash to one who subscribed again', async () => {
    const [patient, eager] = [
      await subscribed(await site.signUp(), 'lite'),
      await subscribed(await site.signUp(), 'lite'),
    ];
    const overview = () => patient.member.api.subscriptions.overview();
    const end = Date.parse((await overview()).subscription!.periodEnd);
    for (const { intent } of [patient, eager]) await stripe.dispute(intent)(site.url);
    expect((await overview()).tier).toBe('free');
    await pass(60 * day);
    await subscribed(eager.member, 'pro');
    for (const { intent } of [patient, eager]) await stripe.dispute(intent, 'won')(site.url);

    const { tier, subscription } = await overview();
    expect([tier, subscription?.cancelAtPeriodEnd]).toEqual(['lite', true]);
    expect((Date.parse(subscription!.periodEnd) - end) / day).toBeCloseTo(60, 2);
    expect([await patient.kept(), await eager.kept()]).toEqual([0, 4900]);
  });
});
