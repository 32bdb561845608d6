import { randomUUID } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { fromWallClock, toWallClock } from '#app/features/billing/admin/wall-clock.ts';
import { adminLog } from '#db/schema/base/admin-log.ts';
import { billingAdminRouter } from '#server/features/billing/admin/router.ts';
import { quote } from '#server/features/billing/wallet/quote.ts';
import { addSpecial, buy, checkout, giveCoupon } from '#tests/support/shop.ts';
import { failureOf, startSite, type Member, type Site } from '#tests/support/site.ts';

let site: Site;

beforeAll(async () => {
  site = await startSite();
});
afterAll(() => site.stop());

const newAdmin = () => site.signUp({ staffRole: 'admin' });
const actionsOf = async ({ id }: Member) =>
  (await site.db.select().from(adminLog).where(eq(adminLog.actorId, id))).map(({ action }) => action).sort();

test('a moderator can call none of it', async () => {
  const { api } = await site.signUp({ staffRole: 'moderator' });
  const names = Object.keys(billingAdminRouter._def.procedures) as (keyof typeof api.billingAdmin)[];
  expect(names).toContain('grant');
  for (const name of names) expect((await failureOf(api.billingAdmin[name]({} as never))).status).toBe(403);
});

test('each change takes effect and is logged, and an open checkout keeps its terms', async () => {
  const [admin, member] = [await newAdmin(), await site.signUp()];
  const { billingAdmin } = admin.api;
  await billingAdmin.setPrice({ entryPoint: 'tarot-reading', currency: 'paint', amount: 7, ticket: null });
  expect((await quote(await member.context(), { entryPoint: 'tarot-reading' })).token).toBe('paint:7');

  const paint = (await billingAdmin.packages()).find(({ asset }) => asset === 'paint')!;
  const offer = {
    ...paint,
    id: randomUUID(),
    baseAmount: 100,
    bonusAmount: 10,
    cashBonusAmount: 200,
    bonusHours: 36,
    priceWon: 2000,
  };
  await billingAdmin.savePackage(offer);
  const order = await checkout(member, {
    packageId: offer.id,
    couponId: await giveCoupon(admin, member, 'fixed', 500),
  });
  await billingAdmin.savePackage({ ...offer, baseAmount: 1, priceWon: 90_000, isActive: false });
  expect((await member.api.shop.pay({ orderId: order.id, method: 'card' })).amount).toBe(1500);
  expect(await member.api.wallet.balance()).toMatchObject({
    paint: { permanent: 100, bonus: 40 },
    cash: { bonus: 1200 },
  });
  expect((await failureOf(checkout(member, { packageId: offer.id }))).code).toBe('shop.packageNotFound');
  expect((await billingAdmin.coupons())[0]).toMatchObject({ given: 1, used: 1 });

  await billingAdmin.refund({ orderId: order.id, reason: 'asked' });
  await billingAdmin.refund({ orderId: order.id, reason: 'asked' });
  expect(await actionsOf(admin)).toEqual([
    'coupon.create',
    'coupon.give',
    'order.refund',
    'package.save',
    'package.save',
    'price.update',
  ]);
});

test('a grant reaches everyone once, or nobody when a name is unknown', async () => {
  const [admin, first, second] = [await newAdmin(), await site.signUp(), await site.signUp()];
  const recipients = [`@${first.username.toUpperCase()}`, first.email, second.email];
  const gift = {
    requestId: randomUUID(),
    recipients,
    asset: 'cash',
    amount: 700,
    expiresInDays: null,
    reason: '점검 보상',
  } as const;
  expect(
    (await failureOf(admin.api.billingAdmin.grant({ ...gift, recipients: [...recipients, 'nobody'] }))).fields
      .recipients,
  ).toContain('nobody');
  expect(
    Object.keys((await failureOf(admin.api.billingAdmin.grant({ ...gift, reason: ' ' }))).fields),
  ).toEqual(['reason']);
  await Promise.all([1, 2].map(() => admin.api.billingAdmin.grant(gift)));
  expect([await first.cash(), await second.cash(), await actionsOf(admin)]).toEqual([
    1700,
    1700,
    ['wallet.grant', 'wallet.grant'],
  ]);
  expect((await admin.api.billingAdmin.grants())[0]).toMatchObject({ amount: 700, reason: '점검 보상' });
});

test('what could not be sold is refused by name, and logs nothing', async () => {
  const admin = await newAdmin();
  const special = await addSpecial(admin, { stock: 5 });
  await buy(admin, { packageId: special.id });
  const { plans } = await admin.api.subscriptions.overview();
  const refusals = [
    addSpecial(admin, { ...special, stock: 0 }),
    addSpecial(admin, { contents: { cash: 0 } }),
    addSpecial(admin, { startsAt: '2030-01-02T00:00:00Z', endsAt: '2030-01-01T00:00:00Z' }),
    addSpecial(admin, { priceWon: 100 }),
    addSpecial(admin, { couponId: randomUUID() }),
    admin.api.billingAdmin.createCoupon({
      id: randomUUID(),
      name: { ko: '할인' },
      kind: 'percentage',
      value: 101,
    }),
    admin.api.billingAdmin.setPlan({ ...plans[0]!, monthlyWon: 1000 }),
    admin.api.billingAdmin.setPrice({
      entryPoint: 'episode-purchase',
      currency: 'cash',
      amount: 1,
      ticket: null,
    }),
  ];
  expect((await Promise.all(refusals.map(failureOf))).map(({ code }) => code.split('.')[1])).toEqual([
    'stockBelowSold',
    'emptyPackage',
    'endsTooSoon',
    'invalidInput',
    'couponNotFound',
    'overHundred',
    'planPrice',
    'pricedByAuthor',
  ]);
  expect(await actionsOf(admin)).toEqual(['special-package.save']);
});

test("sale times are typed in the site's time zone", () => {
  expect(fromWallClock('2027-03-01T00:30', 'Asia/Seoul')).toBe('2027-02-28T15:30:00.000Z');
  expect(fromWallClock('2027-03-14T04:00', 'America/New_York')).toBe('2027-03-14T08:00:00.000Z');
  expect(toWallClock('2027-02-28T15:30:00.000Z', 'Asia/Seoul')).toBe('2027-03-01T00:30');
});

test.each(['0026-05-01T09:00', '0000-01-01T00:00', '202600-05-01T09:00'])(
  'a sale that starts at the mistyped %s is refused at its field',
  async (typed) => {
    const admin = await site.signUp({ staffRole: 'admin' });
    const failure = await failureOf(addSpecial(admin, { startsAt: fromWallClock(typed, 'Asia/Seoul') }));
    expect(failure.fields.startsAt).toContain('2999');
  },
);
