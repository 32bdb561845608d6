import { randomUUID } from 'node:crypto';
import { eq } from 'drizzle-orm';
import sharp from 'sharp';
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from 'vitest';
import { characters } from '#db/schema/characters/characters.ts';
import { episodeTexts } from '#db/schema/novels/novels.ts';
import { readOriginal, storeImage } from '#server/features/base/images/store.ts';
import type { RouterInputs } from '#server/router.ts';
import { startFakeReplicate, type FakeReplicate } from '#tests/fakes/replicate.ts';
import { finish, picture } from '#tests/support/characters.ts';
import { failureOf, startSite, type Site } from '#tests/support/site.ts';
import { startStory } from './support.ts';

let site: Site;
let replicate: FakeReplicate;
let story: Awaited<ReturnType<typeof startStory>>;
let episodeId: string;

beforeAll(async () => {
  replicate = await startFakeReplicate();
  site = await startSite({ env: { REPLICATE_API_TOKEN: 'r8_test', REPLICATE_BASE_URL: replicate.url } });
});
beforeEach(async () => {
  replicate.reset();
  replicate.always({ kind: 'success', image: await picture() });
  story = await startStory(site, { isAuthor: true });
  episodeId = await story.handWritten('눈 내리는 다리 위에서 둘은 멈춰 섰다. 야한 장면을 넣는다.');
});
afterEach(async () => expect(await site.audit()).toEqual([]));
afterAll(async () => {
  await site.stop();
  await replicate.close();
});

function draw(order: Partial<RouterInputs['illustrations']['draw']> = {}) {
  const { api, member, novelId, seorin, junho } = story;
  const usual = {
    novelId,
    episodeId,
    use: 'episode' as const,
    characterIds: [seorin, junho],
    quote: 'paint:10',
  };
  return finish(member, api.illustrations.draw({ ...usual, requestId: randomUUID(), ...order }));
}

const sent = () =>
  replicate.requests.at(-1)!.input as { prompt: string; input_images: string[]; aspect_ratio: string };

test('a picture is drawn from the episode and the portraits, and reaches readers with its label', async () => {
  const { api, novelId, seorin, junho, funds } = story;
  const { hash: portraitHash } = await storeImage(site.services, await picture('red'));
  for (const id of [seorin, junho])
    await site.db.update(characters).set({ portraitHash }).where(eq(characters.id, id));
  const { id } = await draw({ wish: '가로등 아래' });
  expect(sent().prompt).toMatch(/서린.*준호.*눈 내리는 다리.*가로등 아래/);
  expect(sent().prompt).not.toContain('야한');
  expect(sent().input_images).toHaveLength(2);
  expect((await funds()).paint).toBe(20);
  expect((await api.illustrations.gallery({ novelId, use: 'episode' })).page.items).toMatchObject([
    { id, names: ['서린', '준호'] },
  ]);

  const other = await startStory(site);
  expect((await failureOf(other.api.illustrations.gallery({ novelId, use: 'episode' }))).status).toBe(404);
  expect(
    (await failureOf(other.api.illustrations.append({ id, episodeId: await other.handWritten('글.') })))
      .status,
  ).toBe(404);

  await api.illustrations.append({ id, episodeId });
  await api.studio.episodes.publish({ id: episodeId, isFree: true });
  const [text] = await site.db.select().from(episodeTexts).where(eq(episodeTexts.episodeId, episodeId));
  expect(text?.document).toMatchObject([{ type: 'paragraph' }, { type: 'image', aiGenerated: true }]);
});

test('a cover carries the AI mark, and is used only once it is chosen', async () => {
  const { api, novelId } = story;
  const { id } = await draw({ use: 'cover' });
  expect(sent().aspect_ratio).toBe('4:5');
  expect((await api.studio.novels.get({ id: novelId })).cover).toBeNull();
  await api.illustrations.setCover({ id });
  const [cover] = (await api.illustrations.gallery({ novelId, use: 'cover' })).page.items;
  expect(cover).toMatchObject({ isCover: true, width: 1000, height: 1400 });
  expect((await api.studio.novels.get({ id: novelId })).cover).toContain(cover!.hash);
  const settings = { ...(await api.studio.novels.get({ id: novelId })), freeSchedule: true };
  for (const [upload, isCoverAi] of [
    [undefined, true],
    [{ content: await picture() }, false],
  ] as const) {
    await api.studio.novels.update({ ...settings, cover: upload });
    expect(await api.studio.novels.get({ id: novelId })).toMatchObject({ isCoverAi });
  }
  const image = await readOriginal(site.services, cover!.hash);
  const redAt = async (left: number, top: number) =>
    (await sharp(image).extract({ left, top, width: 1, height: 1 }).raw().toBuffer())[0];
  expect([(await redAt(500, 500))! < 30, (await redAt(110, 125))! > 200]).toEqual([true, true]);
});

test('with a child in it, the whole picture follows the rules for minors', async () => {
  const { seorin, child } = story;
  const characterIds = [seorin, child];
  for (const wish of ['수영복 차림으로', '섹시하게'])
    expect((await failureOf(draw({ characterIds, wish }))).code).toBe('safety.minorSexualised');
  expect((await failureOf(draw({ characterIds: [seorin], wish: '다온도 수영복 차림으로' }))).code).toBe(
    'safety.minorSexualised',
  );
  expect(replicate.requests).toEqual([]);
  await draw({ characterIds });
  expect(sent().prompt).toContain('fully clothed');
  expect(sent().prompt).not.toMatch(/attractive|Body type/);
});

test('a swimsuit on an adult’s sheet is drawn, unless a child is in the picture', async () => {
  const { seorin, child } = story;
  const [row] = await site.db.select().from(characters).where(eq(characters.id, seorin));
  const { sheet } = row!;
  sheet.appearance.style = '파란 수영복';
  sheet.appearance.details.hairColor = '은회색';
  await site.db.update(characters).set({ sheet }).where(eq(characters.id, seorin));

  await draw({ characterIds: [seorin] });
  expect(sent().prompt).toMatch(/hair: 은회색.*clothes: 파란 수영복/);
  expect(await draw({ characterIds: [seorin, child] })).toMatchObject({ status: 'done' });
  expect(sent().prompt).toMatch(/hair: 은회색.*다온/);
  expect(sent().prompt).not.toContain('수영복');
});

test('it needs 1 to 3 of the cast and an episode with text', async () => {
  const { seorin, junho, child, handWritten } = story;
  for (const characterIds of [[], [seorin, junho, child, randomUUID()], [randomUUID()]])
    expect((await failureOf(draw({ characterIds }))).fields).toHaveProperty('characterIds');
  for (const reference of ['', await handWritten('')])
    expect((await failureOf(draw({ episodeId: reference }))).fields.episodeId).toBe(
      '본문이 있는 회차를 골라 주세요.',
    );
});

test.each([
  ['failed', false],
  ['nsfw', true],
] as const)('a drawing that ends %s charges nothing and keeps the request', async (kind, isCompensated) => {
  const { api, novelId, funds } = story;
  replicate.always({ kind });
  await draw({ wish: '남아야 할 요청' });
  expect(await api.illustrations.gallery({ novelId, use: 'episode' })).toMatchObject({
    page: { items: [] },
    unfinished: { status: 'failed', isCompensated, input: { wish: '남아야 할 요청' } },
  });
  expect((await funds()).paint).toBe(30);
});
