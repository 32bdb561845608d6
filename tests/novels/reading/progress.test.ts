import { eq } from 'drizzle-orm';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { episodeTexts } from '#db/schema/novels/novels.ts';
import { day } from '#domain/time.ts';
import { createSerial, publishEpisodes } from '#tests/support/novels.ts';
import { leave } from '#tests/support/privacy.ts';
import { buyEpisodes, paragraph } from '#tests/support/reading.ts';
import { failureOf, startSite, type Site } from '#tests/support/site.ts';

let site: Site;
beforeAll(async () => void (site = await startSite({ startAt: '2027-01-04T03:00:00Z' })));
afterAll(() => site.stop());
afterEach(async () => expect(await site.audit()).toEqual([]));

test('a viewer counts once a day for each episode, and the author never', async () => {
  const { author, novelId, episodeIds } = await createSerial(site, [{}, {}, { price: 100 }]);
  const [first, second, paid] = episodeIds.map((episodeId) => ({ episodeId }));
  const reader = await site.signUp();
  await Promise.all(
    [reader, reader, reader, author, site.visitor(), site.visitor()].map(({ api }) =>
      api.reading.open(first!),
    ),
  );
  await reader.api.reading.open(second!);
  await reader.api.reading.episode(paid!);
  expect((await failureOf(reader.api.reading.open(paid!))).code).toBe('reading.notBought');
  expect(await reader.api.reading.novel({ novelId })).toMatchObject({ viewCount: 3, viewerCount: 2 });
  site.advance(day);
  await reader.api.reading.open(first!);
  expect(await reader.api.reading.novel({ novelId })).toMatchObject({ viewCount: 4, viewerCount: 2 });
});

test('reading resumes at the paragraph, or at the next episode once one is finished', async () => {
  const { novelId, episodeIds } = await createSerial(site, [{}, {}]);
  const [first, second] = episodeIds as [string, string];
  const { reading } = (await site.signUp()).api;
  const resume = async () => (await reading.novel({ novelId })).resume;
  await reading.setFavorite({ novelId, favorite: true });
  expect(await resume()).toBeNull();

  await reading.open({ episodeId: first });
  await reading.savePosition({ episodeId: first, blockId: 'b7', percent: 62 });
  expect(await resume()).toMatchObject({ episodeId: first, blockId: 'b7', percent: 62 });
  await reading.savePosition({ episodeId: first, blockId: 'b9', percent: 100 });
  expect(await resume()).toMatchObject({ episodeId: second, blockId: null, percent: 0 });

  await reading.open({ episodeId: second });
  await reading.savePosition({ episodeId: first, blockId: 'b1', percent: 5 });
  await reading.savePosition({ episodeId: second, blockId: 'b9', percent: 100 });
  expect(await resume()).toMatchObject({ episodeId: second, percent: 100 });
  expect((await reading.episodes({ novelId })).items[0]!.position).toEqual({
    percent: 5,
    blockId: 'b1',
    finished: true,
  });
  expect((await reading.favorites()).items).toMatchObject([{ unreadCount: 0 }]);

  const [third] = await publishEpisodes(site, novelId, [{ price: 100 }, {}]);
  expect((await reading.recent()).items).toMatchObject([{ place: { episodeId: third } }]);
  expect((await reading.favorites()).items).toMatchObject([{ unreadCount: 2 }]);
  await reading.forgetRecent({ novelId });
  expect((await reading.recent()).items).toEqual([]);
});

test('a long novel is listed 50 episodes at a time, from where the reader is', async () => {
  const { novelId, episodeIds } = await createSerial(
    site,
    Array.from({ length: 103 }, () => ({})),
  );
  const { reading } = (await site.signUp()).api;
  const range = async (input: { order?: 'latest'; page?: number }) => {
    const { items } = await reading.episodes({ novelId, ...input });
    return [items[0]!.number, items.at(-1)!.number];
  };
  expect(await range({})).toEqual([1, 50]);
  await reading.open({ episodeId: episodeIds[50]! });
  expect(await range({})).toEqual([51, 100]);
  expect(await range({ page: 9 })).toEqual([101, 103]);
  expect(await range({ order: 'latest' })).toEqual([103, 54]);
  expect(await range({ order: 'latest', page: 3 })).toEqual([3, 1]);
});

test('a bookmark shows its paragraph as it reads now, and an episode holds 50', async () => {
  const document = Array.from({ length: 51 }, (_, index) => paragraph(`b${index}`, `문단 ${index}`));
  const episodeId = (await createSerial(site, [{ document }])).episodeIds[0]!;
  const { reading } = (await site.signUp()).api;
  const mark = (blockId: string, marked = true) => reading.setBookmark({ episodeId, blockId, marked });
  for (const { id } of document.slice(0, 50)) await mark(id);
  await mark('b0');
  expect((await failureOf(mark('b50'))).code).toBe('reading.tooManyBookmarks');
  expect((await failureOf(mark('nowhere'))).code).toBe('reading.paragraphGone');

  await mark('b49', false);
  await site.db
    .update(episodeTexts)
    .set({ document: [paragraph('b47', '고친 문단')] })
    .where(eq(episodeTexts.episodeId, episodeId));
  expect((await reading.bookmarks()).items.slice(0, 2)).toMatchObject([
    { blockId: 'b48', excerpt: null },
    { blockId: 'b47', excerpt: '고친 문단' },
  ]);
});

test('a rating is 1 to 5, can be changed or taken back, and is not for the author', async () => {
  const { author, episodeIds } = await createSerial(site);
  const episodeId = episodeIds[0]!;
  const [one, two] = [(await site.signUp()).api.reading, (await site.signUp()).api.reading];
  for (const rating of [0, 6, 2.5])
    expect((await failureOf(one.rate({ episodeId, rating }))).message).toContain('1점부터 5점까지');
  expect((await failureOf(author.api.reading.rate({ episodeId, rating: 5 }))).code).toBe('reading.ownRating');
  expect((await failureOf(one.rate({ episodeId: episodeIds[1]!, rating: 1 }))).code).toBe(
    'reading.notBought',
  );
  await one.rate({ episodeId, rating: 2 });
  await one.rate({ episodeId, rating: 4 });
  await two.rate({ episodeId, rating: 5 });
  expect(await one.episode({ episodeId })).toMatchObject({
    rating: 4.5,
    ratingCount: 2,
    mine: { rating: 4 },
  });
  await two.rate({ episodeId, rating: null });
  expect(await two.episode({ episodeId })).toMatchObject({
    rating: 4,
    ratingCount: 1,
    mine: { rating: null },
  });
});

test("a deleted episode leaves its novel's rating, likes and comments, whatever its buyer does with it", async () => {
  const { author, novelId, episodeIds } = await createSerial(site, [{}, { price: 100 }]);
  const [kept, deleted] = episodeIds as [string, string];
  const reader = await site.signUp();
  const { reading, comments } = reader.api;
  await buyEpisodes(reader, novelId, [deleted]);
  await comments.post({ novelId, content: '작품에' });
  for (const episodeId of episodeIds) {
    await reading.like({ episodeId, liked: true });
    await reading.rate({ episodeId, rating: episodeId === kept ? 5 : 1 });
    await comments.post({ novelId, episodeId, content: '회차에' });
  }
  expect(await reading.novel({ novelId })).toMatchObject({ rating: 3, likeCount: 2, commentCount: 3 });

  await author.api.studio.episodes.delete({ id: deleted });
  const counts = { rating: 5, ratingCount: 1, likeCount: 1, commentCount: 2 };
  expect(await reading.novel({ novelId })).toMatchObject(counts);
  await reading.rate({ episodeId: deleted, rating: 2 });
  await reading.like({ episodeId: deleted, liked: false });
  expect(await reading.novel({ novelId })).toMatchObject(counts);

  await leave(author);
  expect(await site.audit()).toEqual([]);
  await leave(reader);
});

test('a place that is sent late, or by a tab that has fallen behind, does not replace a newer one', async () => {
  const { novelId, episodeIds } = await createSerial(site, [{}, {}]);
  const [episodeId, second] = episodeIds as [string, string];
  const { reading } = (await site.signUp()).api;
  const save = async (percent: number, more: { agoMs?: number; knows?: number[] }) =>
    (await reading.savePosition({ episodeId, blockId: `b${percent}`, percent, ...more })).newer;
  const resume = async () => (await reading.novel({ novelId })).resume;
  await reading.open({ episodeId });
  expect(await save(60, { agoMs: day, knows: [] })).toBeNull();

  expect(await save(11, { knows: [10] })).toEqual({ blockId: 'b60', percent: 60 });
  expect(await save(80, { agoMs: 2 * day, knows: [10] })).toMatchObject({ percent: 60 });
  expect(await resume()).toMatchObject({ blockId: 'b60' });
  expect(await save(70, { knows: [10] })).toBeNull();
  expect(await save(20, { knows: [70] })).toBeNull();
  expect(await save(5, {})).toBeNull();

  expect(await reading.open({ episodeId: second, agoMs: day })).toEqual({ isLatest: false });
  expect(await resume()).toMatchObject({ episodeId, blockId: 'b5' });
});
