import { randomUUID } from 'node:crypto';
import { eq, sql } from 'drizzle-orm';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { users } from '#db/schema/accounts/accounts.ts';
import { notifications } from '#db/schema/base/notifications.ts';
import { purchases, settlements } from '#db/schema/earnings/sales.ts';
import { novels } from '#db/schema/novels/novels.ts';
import { day } from '#domain/time.ts';
import { grant } from '#server/features/billing/wallet/grant.ts';
import { createNovel, createSerial, publishEpisodes } from '#tests/support/novels.ts';
import { buyEpisodes } from '#tests/support/reading.ts';
import { failureOf, startSite, type Site } from '#tests/support/site.ts';

let site: Site;
beforeAll(async () => void (site = await startSite()));
afterAll(() => site.stop());
afterEach(async () => expect(await site.audit()).toEqual([]));

const rowsOf = (novelId: string) =>
  site.db
    .select()
    .from(settlements)
    .where(eq(settlements.novelId, novelId))
    .orderBy(settlements.episodeNumber, settlements.createdAt);

/** Has the 1,000 cash of sign-up, which goes first, and 10,000 that cost 9,000 won. */
async function payingReader() {
  const reader = await site.signUp();
  const items = [{ asset: 'cash' as const, amount: 10_000, paidWon: 9000, expiresInHours: null }];
  await grant(site.services, { userId: reader.id, key: randomUUID(), reason: 'test', items });
  return reader;
}

test('several episodes are one confirmation, and the author earns only on cash that was paid for', async () => {
  const { author, novelId, episodeIds } = await createSerial(site, [
    {},
    { price: 700 },
    { price: 555 },
    { price: 333 },
  ]);
  await site.db.update(users).set({ planTier: 'lite' }).where(eq(users.id, author.id));
  const reader = await payingReader();
  const order = { novelId, episodeIds, requestId: randomUUID() };

  const asked = await failureOf(reader.api.sales.buy(order));
  expect(asked).toMatchObject({ code: 'wallet.confirmPrice', quote: { amount: 1588, balance: 11_000 } });
  expect(await reader.api.sales.buy({ ...order, quote: asked.quote!.token })).toEqual({
    boughtIds: episodeIds.slice(1),
    charged: 1588,
  });
  expect(await reader.cash()).toBe(9412);

  await site.db.update(users).set({ planTier: 'author' }).where(eq(users.id, author.id));
  await site.db.update(novels).set({ title: '바뀐 제목' }).where(eq(novels.id, novelId));
  const frozen = {
    status: 'pending',
    sharePercent: 55,
    authorPlanTier: 'lite',
    novelTitle: '달빛 우체국',
    purchaserId: reader.id,
  };
  expect(await rowsOf(novelId)).toMatchObject([
    { ...frozen, episodeNumber: 2, cashAmount: 700, originalAmount: 0, authorRevenue: 0, platformFee: 0 },
    {
      ...frozen,
      episodeNumber: 3,
      cashAmount: 555,
      originalAmount: 229,
      authorRevenue: 125,
      platformFee: 104,
    },
    {
      ...frozen,
      episodeNumber: 4,
      cashAmount: 333,
      originalAmount: 299,
      authorRevenue: 164,
      platformFee: 135,
    },
  ]);
  expect((await reader.api.sales.offer({ novelId })).items).toEqual([]);
});

test('buying twice, or many times at once, charges once', async () => {
  const { novelId, episodeIds } = await createSerial(site, [{ price: 300 }]);
  const reader = await site.signUp();
  const order = () =>
    reader.api.sales.buy({
      novelId,
      episodeIds: [...episodeIds, ...episodeIds],
      requestId: randomUUID(),
      quote: 'cash:300',
    });
  const results = await Promise.all(Array.from({ length: 6 }, order));
  expect(results.map(({ charged }) => charged).sort()).toEqual([0, 0, 0, 0, 0, 300]);
  expect(await reader.cash()).toBe(700);
  expect(await rowsOf(novelId)).toHaveLength(1);
});

test('a refused order buys nothing', async () => {
  const { author, novelId, episodeIds } = await createSerial(site, [
    { price: 400 },
    { price: 400 },
    { price: 400 },
  ]);
  const other = await createSerial(site, [{ price: 100 }], { ageRating: 'adult' });
  const reader = await site.signUp();
  const refusal = async (ids: string[], quote: string, buyer = reader, inNovel = novelId) =>
    (
      await failureOf(
        buyer.api.sales.buy({ novelId: inNovel, episodeIds: ids, quote, requestId: randomUUID() }),
      )
    ).code;

  expect(await refusal(episodeIds, 'cash:1200')).toBe('wallet.insufficient');
  expect(await refusal([episodeIds[0]!], 'cash:300')).toBe('wallet.priceChanged');
  expect(await refusal([episodeIds[0]!, other.episodeIds[0]!], 'cash:500')).toBe('sales.notOnSale');
  expect(await refusal([episodeIds[0]!], 'cash:400', author)).toBe('sales.ownWork');
  expect(await refusal(other.episodeIds, 'cash:100', reader, other.novelId)).toBe('reading.adult.verify');
  expect(await refusal([], 'free')).toBe('server.invalidInput');
  expect(
    await refusal(
      Array.from({ length: 51 }, () => randomUUID()),
      'free',
    ),
  ).toBe('server.invalidInput');
  expect(await reader.cash()).toBe(1000);
});

test('when the last settlement row cannot be written, no episode is bought and no cash moves', async () => {
  const { novelId, episodeIds } = await createSerial(site, [{ price: 100 }, { price: 101 }]);
  const reader = await site.signUp();
  await site.db.execute(sql`alter table settlements add constraint refuses check (cash_amount <> 101)`);
  site.services.log.level = 'silent';
  const failure = await failureOf(buyEpisodes(reader, novelId, episodeIds));
  site.services.log.level = 'error';
  await site.db.execute(sql`alter table settlements drop constraint refuses`);
  expect(failure.status).toBe(500);
  expect(await reader.cash()).toBe(1000);
  expect((await reader.api.sales.purchases()).items).toEqual([]);
});

test('a buyer keeps an episode that is deleted, in a novel that is switched off or deleted', async () => {
  const { author, novelId, episodeIds } = await createSerial(site, [
    { price: 100, text: '산 글' },
    { price: 100 },
    { price: 100 },
  ]);
  const [buyer, stranger] = [await site.signUp(), await site.signUp()];
  const episodeId = episodeIds[0]!;
  await buyEpisodes(buyer, novelId, [episodeId, episodeIds[2]!]);

  await author.api.studio.episodes.delete({ id: episodeId });
  expect((await failureOf(stranger.api.reading.episode({ episodeId }))).code).toBe('novels.episodeDeleted');
  await site.db.update(novels).set({ isActive: false, deletedAt: new Date() }).where(eq(novels.id, novelId));
  expect(await buyer.api.reading.episode({ episodeId })).toMatchObject({
    access: 'owned',
    document: [{ children: [{ text: '산 글' }] }],
    novel: { isOpen: false },
    next: { id: episodeIds[2] },
  });
  expect((await buyer.api.sales.purchases()).items).toHaveLength(2);
  expect((await failureOf(stranger.api.reading.episode({ episodeId }))).code).toBe('novels.episodeNotFound');
});

test('a serial that ships with the site earns nobody anything', async () => {
  const novelId = await createNovel(site, null);
  const reader = await payingReader();
  expect(
    (await buyEpisodes(reader, novelId, await publishEpisodes(site, novelId, [{ price: 2000 }]))).charged,
  ).toBe(2000);
  expect(await rowsOf(novelId)).toEqual([]);
});

test('a refund returns one episode, ends access, and cancels its row', async () => {
  const { novelId, episodeIds } = await createSerial(site, [
    { price: 1000 },
    { price: 1000 },
    { price: 1000 },
  ]);
  const [reader, admin] = [await payingReader(), await site.signUp({ staffRole: 'admin' })];
  const order = { novelId, episodeIds, requestId: randomUUID(), quote: 'cash:3000' };
  await reader.api.sales.buy(order);
  site.advance(7 * day - 60_000);
  await site.runSchedules();
  expect((await rowsOf(novelId)).map((row) => row.status)).toEqual(['pending', 'pending', 'pending']);
  site.advance(60_000);
  await site.runSchedules();

  const sales = (await admin.api.sales.list({ query: reader.email.toUpperCase() })).items;
  const refundOf = (number: number) => ({
    purchaseId: sales.find((sale) => sale.episode.number === number)!.id,
    reason: '잘못 구매',
  });
  const moderator = await site.signUp({ staffRole: 'moderator' });
  for (const caller of [reader, moderator])
    expect((await failureOf(caller.api.sales.refund(refundOf(2)))).status).toBe(403);
  await admin.api.sales.refund(refundOf(2));
  await admin.api.sales.refund(refundOf(3));
  expect((await failureOf(admin.api.sales.refund(refundOf(3)))).code).toBe('sales.alreadyRefunded');

  expect(await reader.cash()).toBe(10_000);
  expect((await reader.api.reading.episodes({ novelId })).items.map((row) => row.access)).toEqual([
    'owned',
    'locked',
    'locked',
  ]);
  expect(await rowsOf(novelId)).toMatchObject([
    { status: 'confirmed' },
    { status: 'cancelled', cancelReason: '잘못 구매' },
    { status: 'cancelled', authorRevenue: 450 },
  ]);
  const notices = await site.db.select().from(notifications).where(eq(notifications.userId, reader.id));
  expect(notices.filter(({ kind }) => kind === 'episodeRefunded')).toHaveLength(2);
  expect((await reader.api.notifications.list()).items.map(({ title }) => title)).toContain(
    '회차 구매가 환불됐어요: 달빛 우체국 · 편지 3',
  );

  expect((await reader.api.sales.buy({ ...order, quote: 'cash:2000' })).charged).toBe(0);
  expect((await buyEpisodes(reader, novelId, episodeIds)).charged).toBe(2000);
});

test('the audit notices a purchase, a refund or a settlement row that was changed by hand', async () => {
  const { novelId, episodeIds } = await createSerial(site, [{ price: 1500 }]);
  const reader = await payingReader();
  await buyEpisodes(reader, novelId, episodeIds);
  const [purchase, row] = [eq(purchases.userId, reader.id), eq(settlements.novelId, novelId)];

  await site.db.update(purchases).set({ price: 100 }).where(purchase);
  expect((await site.audit()).join()).toMatch(/do not match/);
  await site.db.update(purchases).set({ price: 1500, refundedAt: new Date() }).where(purchase);
  expect((await site.audit()).join()).toMatch(/about its refund.*about a refund/);
  await site.db.update(purchases).set({ refundedAt: null }).where(purchase);
  await site.db.update(settlements).set({ sharePercent: 90 }).where(row);
  expect((await site.audit()).join()).toMatch(/paid with 450 won/);
  await site.db.update(settlements).set({ sharePercent: 50 }).where(row);
});
