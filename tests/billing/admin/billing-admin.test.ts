import { randomUUID } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { fromWallClock, toWallClock } from '#app/features/billing/admin/wall-clock.ts';
import { adminLog } from '#db/schema/base/admin-log.ts';
import { holds } from '#db/schema/billing/wallet.ts';
import { billingAdminRouter } from '#server/features/billing/admin/router.ts';
import { paid } from '#server/features/billing/wallet/paid.ts';
import { quote } from '#server/features/billing/wallet/quote.ts';
import { refundSpend } from '#server/features/billing/wallet/spends.ts';
import { addCharacters } from '#tests/support/characters.ts';
import { spendFreeStarts } from '#tests/support/chat.ts';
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

test('a price in both currencies takes both or neither, and the audit checks each', async () => {
  const [{ api }, member] = [await newAdmin(), await site.signUp()];
  const price = {
    entryPoint: 'world-enhance',
    currency: 'cash',
    amount: 100,
    ticket: 'worldCreate',
  } as const;
  expect(
    (await failureOf(api.billingAdmin.setPrice({ ...price, amount: 0, otherAmount: 20 }))).fields,
  ).toHaveProperty('amount');
  await api.billingAdmin.setPrice({ ...price, otherAmount: 20 });
  const ctx = await member.context();
  const pay = (token: string, produce = async () => {}) =>
    paid(
      ctx,
      { entryPoint: price.entryPoint, requestId: randomUUID(), request: null, quote: token },
      { produce, save: async (_, { id }) => ({ id, title: '', url: '/' }) },
    );
  const balances = async () => {
    const { cash, paint } = await member.api.wallet.balance();
    return [cash.total, paint.total];
  };

  await pay('worldCreate:1');
  await expect(pay('cash:100')).rejects.toThrow('wallet.priceChanged');
  await expect(pay('cash:100+paint:20', () => Promise.reject(new Error('down')))).rejects.toThrow('down');
  expect(await balances()).toEqual([1000, 30]);
  const { id } = await pay('cash:100+paint:20');
  await expect(pay('cash:100+paint:20')).rejects.toThrow('wallet.insufficient');
  expect(await balances()).toEqual([900, 10]);
  expect((await member.api.wallet.history({})).items[0]!.changes).toMatchObject([
    { amount: -100 },
    { amount: -20 },
  ]);
  expect((await quote(ctx, { ...price, size: { characters: 1, units: 3 } })).token).toBe('cash:300+paint:60');

  const setOther = (otherAmount: number) =>
    site.db.update(holds).set({ otherAmount }).where(eq(holds.id, id));
  await setOther(19);
  expect((await site.audit()).join()).toContain('19 paint');
  await setOther(20);
  await refundSpend(ctx, id);
  expect(await balances()).toEqual([1000, 30]);
  expect(await site.audit()).toEqual([]);
});

test('an entry point has its own message, and may skip the question or the offer of a top-up', async () => {
  const [{ api }, owner, member] = [
    await newAdmin(),
    await site.signUp(),
    await site.signUp({ locale: 'en' }),
  ];
  const ids = await addCharacters(site, owner, [{ isPublic: true }, { isPublic: true }, { isPublic: true }]);
  const set = (more: object) =>
    api.billingAdmin.setPrice({
      entryPoint: 'character-chat-start',
      currency: 'cash',
      amount: 50,
      ticket: null,
      ...more,
    });
  await spendFreeStarts(member);
  const start = () => member.api.chat.start({ characterId: ids[0]!, requestId: randomUUID() });
  await set({ otherAmount: 5, message: { ko: '한 번만 내요', en: 'You pay once' } });
  expect((await failureOf(start())).quote).toMatchObject({
    message: 'You pay once',
    token: 'cash:50+paint:5',
  });
  const group = await failureOf(member.api.groups.create({ characterIds: ids.slice(1) }));
  expect(group.quote).toMatchObject({ amount: 100, also: [{ asset: 'paint', amount: 10 }] });

  await set({ amount: 5000 });
  expect((await failureOf(start())).quote).toMatchObject({ affordable: false });
  await set({ amount: 5000, offersTopUp: false });
  expect(await failureOf(start())).toMatchObject({ code: 'wallet.insufficient', quote: undefined });
  await set({ confirms: false });
  expect(await start()).toEqual({ charged: true });
  expect(await member.api.wallet.balance()).toMatchObject({ cash: { total: 950 }, paint: { total: 25 } });
});

test('members see a package’s name and a coupon’s reason, and can get every kind of ticket', async () => {
  const [{ api }, member] = [await newAdmin(), await site.signUp()];
  const offer = { ...(await api.billingAdmin.packages())[0]!, id: randomUUID(), name: { ko: '한 줌' } };
  await api.billingAdmin.savePackage(offer);
  expect((await checkout(member, { packageId: offer.id })).product).toMatchObject({ name: offer.name });
  const texts = { name: { ko: '사과' }, reason: { ko: '점검 보상' }, description: { ko: '충전에 써요' } };
  const couponId = randomUUID();
  await api.billingAdmin.createCoupon({ id: couponId, kind: 'fixed', value: 500, ...texts });
  await api.billingAdmin.giveCoupon({
    requestId: randomUUID(),
    couponId,
    recipients: [member.username],
    expiresOn: '2099-01-01',
    reason: '내부 메모',
  });
  const { coupons, specials } = await member.api.shop.catalogue();
  expect(coupons).toMatchObject([texts]);

  await buy(member, { packageId: specials.find(({ name }) => name.en === 'Makeover tickets')!.id });
  expect(Object.values((await member.api.wallet.balance()).tickets)).not.toContain(0);
});
