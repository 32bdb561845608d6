import { eq } from 'drizzle-orm';
import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { notifications } from '#db/schema/base/notifications.ts';
import { episodeImages, episodes } from '#db/schema/novels/novels.ts';
import { documentFromText } from '#domain/novels/document.ts';
import { day, hour } from '#domain/time.ts';
import { novelsFeature } from '#server/features/novels/feature.ts';
import { draftImageAudience } from '#server/features/novels/studio/images.ts';
import { failureOf, startSite } from '#tests/support/site.ts';
import { picture, publishedText, startNovel } from './support.ts';

// A Wednesday, at noon in Seoul.
const site = await startSite({ startAt: '2030-01-02T03:00:00Z' });
afterAll(() => site.stop());

test('a scheduled episode goes out at its time in the site’s zone, as it was when scheduled', async () => {
  const { studio, write, save, publish, titles } = await startNovel(site);
  const first = await write('목요일');
  const { nextSlot } = await studio.episodes.get({ id: first });
  expect(nextSlot).toBe('2030-01-03T20:00');
  await studio.episodes.publish({ id: first, isFree: true, at: nextSlot });
  await save(first, { text: '고치다 만 글' });
  expect(await studio.episodes.get({ id: first })).toMatchObject({
    scheduledAt: '2030-01-03T11:00:00.000Z',
    nextSlot: '2030-01-07T20:00',
    hasChanges: true,
  });
  await publish('먼저', { at: '2030-01-03T10:00:00Z' });
  await studio.episodes.cancelSchedule({ id: await publish('취소', { at: nextSlot }) });
  await studio.episodes.delete({ id: await publish('삭제', { at: nextSlot }) });

  site.advance(day);
  await site.runSchedules();
  expect(await titles('published')).toEqual([]);
  site.advance(9 * hour);
  await Promise.all([site.runSchedules(), site.runSchedules()]);
  expect(await titles('published')).toEqual(['1 먼저', '2 목요일']);
  expect(await titles('waiting')).toEqual(['1 취소']);
  expect(await publishedText(site, first)).toBe('목요일의 본문.');
});

test('publishing refuses what is not ready, and says why', async () => {
  const { studio, write, titles } = await startNovel(site);
  const refusal = (id: string, options = {}) =>
    failureOf(studio.episodes.publish({ id, isFree: false, ...options }));
  const id = await write('준비됨');
  expect((await refusal(await write('', '본문'))).code).toBe('studio.noTitle');
  expect((await refusal(await write('제목', ' \n\u3000'))).code).toBe('studio.noBody');
  expect((await refusal(id, { version: 1 })).code).toBe('studio.draftChanged');
  expect((await refusal(id, { at: '2020-01-01T20:00' })).code).toBe('studio.timePassed');
  expect((await refusal(id, { at: '2040-01-01T20:00' })).code).toBe('studio.timeTooFar');
  for (const price of [0, 99, 10_001, 150.5])
    expect((await refusal(id, { price })).fields).toHaveProperty('price');
  expect(await titles('published')).toEqual([]);
});

test('readers keep the published text until the author publishes a change', async () => {
  const { studio, write, save } = await startNovel(site);
  const id = await write('첫 편지', '\n봉투는 젖어 있었다.\n\n끝 😀\n\n');
  await studio.episodes.publish({ id, isFree: false });
  const published = await studio.episodes.get({ id });
  expect(published).toMatchObject({
    price: 100,
    charactersWithSpaces: 16,
    charactersWithoutSpaces: 11,
    hasChanges: false,
  });

  await save(id, { title: '고친 제목', text: '봉투는 말라 있었다.' });
  await studio.episodes.setPrice({ id, isFree: false, price: 100 });
  expect(await studio.episodes.get({ id })).toMatchObject({ title: '첫 편지', price: 100, hasChanges: true });
  expect(await publishedText(site, id)).toBe('봉투는 젖어 있었다.\n\n끝 😀');

  await studio.episodes.publish({ id, isFree: true });
  expect(await studio.episodes.get({ id })).toMatchObject({
    title: '고친 제목',
    number: 1,
    price: 0,
    publishedAt: published.publishedAt,
  });
  expect(await publishedText(site, id)).toBe('봉투는 말라 있었다.');
});

test('a deleted episode keeps its text and its number, and the rest close up', async () => {
  const { studio, publish, titles } = await startNovel(site);
  await publish('가');
  const id = await publish('나');
  await publish('다');
  await studio.episodes.delete({ id });
  expect(await titles('published')).toEqual(['1 가', '2 다']);
  expect(await site.db.select().from(episodes).where(eq(episodes.id, id))).toMatchObject([
    { number: 2, deletedAt: expect.any(Date) },
  ]);
  expect(await publishedText(site, id)).toBe('나의 본문.');
  expect((await failureOf(studio.episodes.delete({ id }))).code).toBe('novels.episodeDeleted');
});

test('both lists stay numbered through any sequence of writing, publishing, moving and deleting', async () => {
  const step = fc.record({
    verb: fc.constantFrom('write', 'publish', 'publish', 'move', 'delete'),
    list: fc.constantFrom('published', 'waiting'),
    a: fc.nat(),
    b: fc.nat(),
  });
  const holds = fc.asyncProperty(fc.array(step, { minLength: 15, maxLength: 20 }), async (steps) => {
    const { studio, write, titles } = await startNovel(site);
    const model: Record<'published' | 'waiting', { id: string; title: string }[]> = {
      published: [],
      waiting: [],
    };
    for (const [index, { verb, list, a, b }] of steps.entries()) {
      const from = model[verb === 'publish' ? 'waiting' : list];
      const [episode] = verb === 'write' ? [] : from.splice(a % from.length, 1);
      if (!episode) model.waiting.push({ id: await write(`글${index}`), title: `글${index}` });
      else if (verb === 'delete') await studio.episodes.delete(episode);
      else if (verb === 'publish') {
        model.published.push(episode);
        await studio.episodes.publish({ id: episode.id, isFree: true });
      } else {
        const to = b % (from.length + 1);
        from.splice(to, 0, episode);
        await studio.episodes.move({ id: episode.id, to: to + 1 });
      }
    }
    for (const list of ['published', 'waiting'] as const)
      expect(await titles(list)).toEqual(model[list].map(({ title }, at) => `${at + 1} ${title}`));
  });
  await fc.assert(holds, { seed: 6, numRuns: 5 });
  expect(await site.audit()).toEqual([]);
});

test('publishing at once gives each episode one number', async () => {
  const { studio, novelId, write } = await startNovel(site);
  const ids = await Promise.all(['가', '나', '다', '라'].map((title) => write(title)));
  await Promise.all([...ids, ...ids].map((id) => studio.episodes.publish({ id, isFree: true })));
  expect(
    (await studio.episodes.list({ novelId, list: 'published' })).items.map(({ number }) => number),
  ).toEqual([4, 3, 2, 1]);

  const renumber = (number: number) =>
    site.db.update(episodes).set({ number }).where(eq(episodes.id, ids[0]!));
  const { number } = await studio.episodes.get({ id: ids[0]! });
  await renumber(9);
  expect(await site.audit()).toEqual([expect.stringContaining(novelId)]);
  await renumber(number);
});

test('several drafts are published together or not at all', async () => {
  const { studio, novelId, write, save, publish, titles } = await startNovel(site);
  await publish('가');
  await write('나');
  const untitled = await write('', '본문');
  await write('라');
  const request = { novelId, count: 2, freeUpTo: 2, price: 300 };
  expect((await failureOf(studio.episodes.publishMany(request))).message).toContain('2번째');
  expect(await titles('published')).toEqual(['1 가']);
  await save(untitled, { title: '다' });
  await studio.episodes.publishMany(request);
  expect(
    (await studio.episodes.list({ novelId, list: 'published' })).items.map(({ title, price }) => [
      title,
      price,
    ]),
  ).toEqual([
    ['다', 300],
    ['나', 0],
    ['가', 0],
  ]);
  expect(await titles('waiting')).toEqual(['1 라']);
});

test('a text holds only its own novel’s pictures, and readers get only those that were published', async () => {
  const { author, studio, novelId, write, save, draftOf } = await startNovel(site);
  const other = await startNovel(site);
  const image = await studio.novels.uploadImage({ novelId, file: { content: await picture('navy') } });
  const document = [
    ...documentFromText('그림'),
    { type: 'image' as const, id: 'a', ...image, width: 9, aiGenerated: true },
  ];
  expect((await failureOf(other.save(await other.write('남의 글'), { document }))).code).toBe(
    'studio.foreignImage',
  );
  expect([
    await draftImageAudience(await author.context(), image.hash),
    await draftImageAudience(await other.author.context(), image.hash),
  ]).toEqual(['viewer', 'nobody']);

  const id = await write('삽화');
  const shown = () => site.db.$count(episodeImages, eq(episodeImages.episodeId, id));
  await save(id, { document });
  expect((await draftOf(id)).document[1]).toEqual({
    type: 'image',
    id: 'a',
    ...image,
    alt: '',
    children: [{ text: '' }],
  });
  expect(await shown()).toBe(0);
  await studio.episodes.publish({ id, isFree: true });
  await save(id, { document: documentFromText('그림 없음') });
  expect(await shown()).toBe(1);
  await studio.episodes.publish({ id, isFree: true });
  expect(await shown()).toBe(0);
});

test('an episode is shown under its author’s number, also when it was stored without a label', async () => {
  const { author, studio, novelId, publish, write, save } = await startNovel(site);
  const prologue = await publish('프롤로그');
  const fan = await site.signUp();
  await fan.api.reading.setFavorite({ novelId, favorite: true });
  await publish('1화. 수탉');
  const newest = async () => (await fan.api.notifications.list({})).items[0]?.message;
  await expect.poll(newest).toBe('1화가 올라왔어요: 수탉');
  const plain = await publish('점순');
  const draft = await write('감자');
  async function shown() {
    const { items } = await author.api.reading.episodes({ novelId });
    return items.map(({ label, subtitle, title }) => [label, subtitle, title]);
  }
  const expected = [
    ['프롤로그', '', '프롤로그'],
    ['1', '수탉', '1화. 수탉'],
    ['2', '점순', '점순'],
  ];
  expect(await shown()).toEqual(expected);
  expect(await studio.episodes.get({ id: draft })).toMatchObject({ number: 1, label: '3' });
  await save(draft, { title: '2화 감자' });
  expect(await studio.episodes.get({ id: draft })).toMatchObject({ label: '2', subtitle: '감자' });
  expect(await shown()).toEqual(expected);

  await site.db.update(episodes).set({ label: '', subtitle: '' }).where(eq(episodes.novelId, novelId));
  await site.db
    .update(notifications)
    .set({ params: { novel: '달빛 우체국', number: 2, title: '1화', total: 1 } })
    .where(eq(notifications.kind, 'newEpisode'));
  await novelsFeature.seed!(site.services);
  expect(await shown()).toEqual(expected);
  expect(await newest()).toBe('1화가 올라왔어요.');

  await studio.episodes.delete({ id: prologue });
  await studio.episodes.move({ id: plain, to: 1 });
  expect((await shown()).map(([label]) => label)).toEqual(['점순', '1']);
});

test('an author is warned of the episodes that publishing would overtake, and of what readers would not see', async () => {
  const { studio, write, publish } = await startNovel(site);
  const first = await publish('예약한 글', { at: '2030-02-01T20:00' });
  const [second, third] = [await write('둘째'), await write('셋째')];
  const { novelId } = await studio.episodes.get({ id: first });
  const codes = async (id?: string) =>
    (await studio.episodes.warnings({ novelId, id })).map(({ code }) => code);
  expect([await codes(first), await codes(second), await codes(third), await codes()]).toEqual([
    [],
    ['scheduledBefore'],
    ['scheduledBefore', 'draftBefore'],
    ['scheduledBefore'],
  ]);
  expect((await studio.episodes.warnings({ novelId }))[0]?.message).toMatch(/예약한 글.*2030\. 2\. 1\./);
  await site.db.update(episodes).set({ hiddenReason: '표절' }).where(eq(episodes.id, first));
  expect(await codes(first)).toEqual(['hidden']);
});
