import { eq } from 'drizzle-orm';
import { users } from '#db/schema/accounts/accounts.ts';
import { orders } from '#db/schema/billing/shop.ts';
import { purchases } from '#db/schema/earnings/sales.ts';
import { day } from '#domain/time.ts';
import { createSerial } from '#tests/support/novels.ts';
import { buyEpisodes } from '#tests/support/reading.ts';
import { addPayoutAccount, giveBoughtCash, signUpBuyer, travelTo } from '#tests/support/settlements.ts';
import * as shop from '#tests/support/shop.ts';
import { newId, thing } from '../scene.ts';
import { novel, paidEpisode } from './novels.ts';

export const packageId = thing(({ owner }) => shop.packageId(owner));
export const openOrder = thing(async ({ owner }) => (await shop.checkout(owner)).id);
export const paidOrder = thing(async ({ owner }) => (await shop.buy(owner)).id);
export const flaggedOrder = thing(async (scene) => {
  const id = await paidOrder(scene);
  await scene.site.db.update(orders).set({ flag: 'dispute' }).where(eq(orders.id, id));
  return id;
});

export const subscription = thing(({ owner }) => shop.subscribe(owner, 'lite'));
export const endingSubscription = thing(async (scene) => {
  await subscription(scene);
  await scene.api.subscriptions.cancel();
});
export const unpaidSubscription = thing(async ({ site, owner }) => {
  await shop.subscribe(owner, 'lite', 'lapsing');
  await travelTo(site, new Date(site.services.clock.now().getTime() + 31.1 * day).toISOString());
  await site.runSchedules();
});

export const discount = { name: { ko: '첫 구매' }, kind: 'percentage', value: 10 } as const;
export const coupon = thing(async ({ admin }) => {
  const id = newId();
  await admin.api.billingAdmin.createCoupon({ id, ...discount });
  return id;
});

export const tier = {
  name: { ko: '실험' },
  provider: 'openai',
  model: 'local',
  ...{ short: 5, medium: 8, long: 12, step: 2, isActive: true, displayOrder: 30 },
} as const;
export const addedTier = thing(async ({ admin }) => {
  const id = newId();
  // The list is the whole site's, and has a limit.
  for (const old of await admin.api.billingAdmin.tiers())
    if (!['basic', 'premium'].includes(old.id)) await admin.api.billingAdmin.removeTier({ id: old.id });
  await admin.api.billingAdmin.saveTier({ id, ...tier });
  return id;
});

export const reward = [{ asset: 'cash' as const, amount: 1000, expiresInHours: 720 }];
export const autumnCampaign = {
  name: '가을 맞이',
  startsOn: '2099-09-01',
  endsOn: '2099-09-30',
  items: reward,
};
export const campaign = thing(
  async ({ admin }) => (await admin.api.rewards.createCampaign(autumnCampaign)).id,
);

/** Someone bought the owner's paid episode. */
export const sale = thing(async (scene) => {
  await scene.site.db.update(users).set({ isEarlyAuthor: true }).where(eq(users.id, scene.owner.id));
  const buyer = await signUpBuyer(scene.site);
  await buyEpisodes(buyer, await novel(scene), [await paidEpisode(scene)]);
  return (await scene.site.db.select().from(purchases).where(eq(purchases.userId, buyer.id)))[0]!.id;
});

export const boughtCash = thing(({ site, owner }) => giveBoughtCash(site, owner));

/** Someone tipped the owner. */
export const tip = thing(async (scene) => {
  const { api } = await signUpBuyer(scene.site);
  return (await api.tips.send({ requestId: newId(), novelId: await novel(scene), amount: 100 })).id;
});

/** The next month to close, with the owner's sale in it. Moves the site's clock, and closes the months before. */
export const endedMonth = thing(async (scene) => {
  const { admin } = scene.admin.api.settlements;
  const now = scene.site.services.clock.now();
  const monthsOn = (count: number) =>
    new Date(Date.UTC(now.getUTCFullYear(), now.getUTCMonth() + count, 10)).toISOString();
  const month = monthsOn(1).slice(0, 7);
  await travelTo(scene.site, monthsOn(1));
  await sale(scene);
  await travelTo(scene.site, monthsOn(2));
  for (;;) {
    const next = (await admin.months()).next!.month;
    if (next === month) return month;
    await admin.close({ month: next });
  }
});
export const statement = thing(async (scene) => {
  await addPayoutAccount(scene.owner);
  await scene.admin.api.settlements.admin.close({ month: await endedMonth(scene) });
  return (await scene.api.settlements.statements())[0]!.id;
});

export const episodeWithPass = thing(async ({ site }) => {
  const { author, novelId, episodeIds } = await createSerial(site, [{ price: 100 }]);
  await author.api.studio.novels.setSerial({ id: novelId, passWaitHours: 24, passExcluded: 0 });
  return episodeIds[0]!;
});
