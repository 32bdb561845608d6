import { randomUUID } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { characters } from '#db/schema/characters/characters.ts';
import { rankings, tastes } from '#db/schema/community/discovery.ts';
import { novels } from '#db/schema/novels/novels.ts';
import type { CharacterTag } from '#domain/characters/tags.ts';
import { day } from '#domain/time.ts';
import { noteChatActivity } from '#server/features/characters/index.ts';
import { rankWorks } from '#server/features/community/index.ts';
import { addCharacters } from '#tests/support/characters.ts';
import { say } from '#tests/support/chat.ts';
import { createSerial } from '#tests/support/novels.ts';
import { leave } from '#tests/support/privacy.ts';
import { failureOf, startSite, type Member, type Site } from '#tests/support/site.ts';

let site: Site;
let guest: ReturnType<Site['visitor']>;
let creator: Member;
const fans: Member[] = [];
beforeAll(async () => {
  site = await startSite();
  guest = site.visitor();
  creator = await site.signUp();
  for (let count = 0; count < 5; count++) fans.push(await site.signUp());
});
afterAll(() => site.stop());

const count = () => rankWorks.run(site.services);
const names = (cards: ({ name: string } | { title: string })[]) =>
  cards.map((card) => ('name' in card ? card.name : card.title));

async function publish(name: string, ...tags: CharacterTag[]) {
  site.advance(1000);
  return (await addCharacters(site, creator, [{ name, tags, isPublic: true }]))[0]!;
}

async function visit(id: string, members: Member[]) {
  for (const member of members) await noteChatActivity(await member.context(), id);
}

async function read({ api }: Member, episodeIds: string[], percent = 100) {
  for (const episodeId of episodeIds) {
    await api.reading.open({ episodeId });
    const { document } = await api.reading.episode({ episodeId });
    await api.reading.savePosition({ episodeId, blockId: document![0]!.id, percent });
  }
}

test('characters are ranked by distinct members over a day and a week, and never by their creator', async () => {
  const ranked = async (list: 'day' | 'week' | 'new') =>
    (await guest.api.discovery.characterRanking({ list, tag: 'horror' })).items.map(
      ({ name, members }) => `${name} ${members}`,
    );
  const old = await publish('고참', 'horror');
  site.advance(31 * day);
  const [rising, own] = [await publish('신예', 'horror', 'school'), await publish('자작', 'horror')];
  await visit(await publish('딴판', 'comedy'), fans);
  await visit(old, fans.slice(0, 3));
  site.advance(2 * day);
  await visit(rising, [fans[0]!, fans[0]!]);
  await fans[1]!.api.chat.start({ characterId: rising, requestId: randomUUID() });
  await say(fans[1]!, rising, '안녕');
  await say(creator, own, '안녕');
  await Promise.all([count(), count()]);

  expect(await ranked('day')).toEqual(['신예 2', '자작 0', '고참 0']);
  expect(await ranked('week')).toEqual(['고참 3', '신예 2', '자작 0']);
  expect(await ranked('new')).toEqual(['신예 2', '자작 0']);
  expect(names((await guest.api.characters.list({ tag: 'school' })).items)).toEqual(['신예']);
  expect((await guest.api.characters.list({ tag: 'school', query: '고참' })).items).toEqual([]);
  site.advance(6 * day);
  await count();
  expect(await ranked('week')).toEqual(['신예 2', '자작 0', '고참 0']);
});

test('a character is new from when it is first published, however long it was a draft', async () => {
  const isNew = async (id: string) => {
    await count();
    const { items } = await guest.api.discovery.characterRanking({ list: 'new' });
    return items.some((item) => item.id === id);
  };
  const { id } = await creator.api.characters.write({ name: '퇴고', age: 30 });
  site.advance(31 * day);
  await creator.api.characters.setVisibility({ id, isPublic: true });
  expect(await isNew(id)).toBe(true);
  site.advance(31 * day);
  for (const isPublic of [false, true]) await creator.api.characters.setVisibility({ id, isPublic });
  expect(await isNew(id)).toBe(false);
});

test('characters are alike by their tags, and by their audience only from five members up', async () => {
  site.advance(8 * day);
  const id = await publish('검객', 'martialArts', 'rivals');
  await publish('맞수', 'martialArts', 'rivals');
  await publish('사부', 'martialArts', 'royalty');
  const [four, five] = [await publish('넷'), await publish('다섯')];
  await addCharacters(site, creator, [{ parentId: id, version: 2, tags: ['martialArts'], isPublic: true }]);
  await visit(id, fans);
  await visit(four, fans.slice(1));
  await visit(five, fans);
  await count();
  expect(names(await guest.api.discovery.similarCharacters({ characterId: id }))).toEqual([
    '다섯',
    '맞수',
    '사부',
  ]);
});

test('novels are ranked by readers and read-through, which is also what popular means', async () => {
  const serial = (title: string, fields = {}) =>
    createSerial(site, [{}, {}, {}, {}], { title, genres: ['romance-fantasy'], ...fields });
  const faded = await serial('옛 명작', { viewCount: 9999, status: 'completed' });
  await read(fans[0]!, faded.episodeIds);
  await count();
  site.advance(31 * day);
  const sampled = await serial('맛보기', { isAiAssisted: true, tags: ['궁정'] });
  const gripping = await serial('정주행', { tags: ['궁정'] });
  const adult = await serial('붉은 밤', { ageRating: 'adult' });
  for (const fan of fans.slice(0, 3)) await read(fan, sampled.episodeIds.slice(0, 2));
  for (const fan of fans.slice(0, 2)) await read(fan, gripping.episodeIds.slice(0, 3));
  await read(sampled.author, sampled.episodeIds);
  await guest.api.reading.open({ episodeId: sampled.episodeIds[0]! });
  await Promise.all([count(), count()]);

  const genre = 'romance-fantasy';
  const ranked = async (input: Parameters<typeof guest.api.discovery.novelRanking>[0], { api } = guest) =>
    (await api.discovery.novelRanking({ genre, ...input })).items.map(
      ({ title, members, finishers }) => `${title} ${members}/${finishers}`,
    );
  expect(await ranked({ list: 'week' })).toEqual(['정주행 2/2', '맛보기 3/0', '옛 명작 0/0']);
  expect(await ranked({ list: 'new', ai: 'without' }, fans[0])).toEqual(['정주행 2/2', '붉은 밤 0/0']);
  expect(await ranked({ list: 'day', ai: 'only' })).toEqual(['맛보기 3/0']);
  expect(await ranked({ list: 'completed' })).toEqual(['옛 명작 0/0']);

  const listed = async (input: Parameters<typeof guest.api.reading.novels>[0]) =>
    names((await guest.api.reading.novels({ genre, ...input })).items);
  expect(await listed({ sort: 'popular' })).toEqual(['정주행', '맛보기', '옛 명작']);
  expect(await listed({ sort: 'views', limit: 1 })).toEqual(['옛 명작']);
  expect(await listed({ tag: '궁정', ai: 'without' })).toEqual(['정주행']);
  expect(await site.db.select().from(novels).where(eq(novels.id, faded.novelId))).toMatchObject([
    { popularity: 0 },
  ]);
  const similar = (novelId: string) => guest.api.discovery.similarNovels({ novelId });
  expect(names(await similar(gripping.novelId))).toEqual(['맛보기', '옛 명작']);
  expect((await failureOf(similar(adult.novelId))).code).toBe('reading.adult.signIn');
});

test('work that leaves public view, or is muted, is gone from every list before the next count', async () => {
  const admin = await site.signUp({ staffRole: 'admin' });
  const viewer = await site.signUp();
  const [characterId, id] = [await publish('기준', 'survival'), await publish('표적', 'survival')];
  const { novelId } = await createSerial(site, [{}], { title: '기준', genres: ['sports'] });
  const target = await createSerial(site, [{}], { title: '표적', genres: ['sports'] });
  const shelf = randomUUID();
  await admin.api.discovery.saveShelf({ id: shelf, title: { ko: '추천' } });
  for (const work of [id, target.novelId]) await admin.api.discovery.shelve({ id: shelf, work });
  await viewer.api.discovery.setTastes({ tags: ['survival'], genres: ['sports'] });
  await count();
  const { discovery } = viewer.api;
  const sightings = async () =>
    JSON.stringify([
      await discovery.characterRanking({ tag: 'survival' }),
      await discovery.novelRanking({ genre: 'sports' }),
      await discovery.similarCharacters({ characterId }),
      await discovery.similarNovels({ novelId }),
      await discovery.home(),
    ]).split('표적').length - 1;
  expect(await sightings()).toBe(8);

  const shown = { hiddenReason: null, deletedAt: null };
  for (const [character, novel] of [
    [{ isPublic: false }, { isActive: false }],
    [{ isPublic: false, isSharedByLink: true }, { episodeCount: 0 }],
    [{ hiddenReason: '신고' }, { hiddenReason: '신고' }],
    [{ isPublic: false, deletedAt: new Date() }, { deletedAt: new Date() }],
    [{}, {}],
  ] as const) {
    await site.db
      .update(characters)
      .set({ ...shown, isPublic: true, isSharedByLink: false, ...character })
      .where(eq(characters.id, id));
    await site.db
      .update(novels)
      .set({ ...shown, isActive: true, episodeCount: 1, ...novel })
      .where(eq(novels.id, target.novelId));
    expect(await sightings()).toBe(Object.keys(novel).length > 0 ? 0 : 8);
  }
  for (const { id: memberId } of [creator, target.author])
    await viewer.api.audience.mute({ memberId, level: 'mute' });
  expect(await sightings()).toBe(0);

  const { discovery: shelving, undo } = admin.api;
  const before = await shelving.shelves();
  for (const remove of [
    () => shelving.unshelve({ id: shelf, workId: id }),
    () => shelving.removeShelf({ id: shelf }),
  ]) {
    const { undoId } = await remove();
    expect(await remove()).toEqual({});
    expect(await shelving.shelves()).not.toEqual(before);
    await undo.restore({ undoId: undoId! });
    expect(await shelving.shelves()).toEqual(before);
  }
  await shelving.removeShelf({ id: shelf });
});

test('tastes are asked for once, shape the home page, and leave with the member', async () => {
  await publish('우주인', 'scienceFiction');
  await publish('배우', 'celebrity');
  await count();
  const member = await site.signUp();
  for (const { api } of [site.visitor(), member]) {
    const home = async () => {
      const { wasAsked, forYou } = await api.discovery.home();
      return [wasAsked, ...names(forYou.characters)];
    };
    expect(await home()).toEqual([false]);
    await api.discovery.setTastes({});
    expect(await home()).toEqual([true]);
    await api.discovery.setTastes({ tags: ['scienceFiction', 'celebrity'] });
    expect(await home()).toEqual([true, '배우', '우주인']);
    await api.discovery.setTastes({ tags: ['celebrity'] });
    expect(await home()).toEqual([true, '배우']);
  }
  expect(member.cookies.has('inyeon_tastes')).toBe(false);
  await leave(member);
  await site.idle();
  expect(await site.db.$count(tastes, eq(tastes.userId, member.id))).toBe(0);
  guest.cookies.set('inyeon_tastes', btoa('{"tags":["nonsense"]}'));
  expect(await guest.api.discovery.tastes()).toBeNull();
});

test('an admin orders and fills shelves, within their limits', async () => {
  const { discovery } = (await site.signUp({ staffRole: 'admin' })).api;
  const [first, second] = [randomUUID(), randomUUID()];
  const ids = await addCharacters(
    site,
    creator,
    Array.from({ length: 12 }, (_, n) => ({ name: `${n}`, isPublic: n > 0 })),
  );
  const shelve = (id: string, n: number) =>
    discovery.shelve({ id, work: `https://inyeon.example/characters/${ids[n]}?x` });
  const home = async ({ api } = guest) =>
    (await api.discovery.home()).shelves.map(({ title, characters }) => [title, ...names(characters)].join());
  await discovery.saveShelf({ id: first, title: { ko: '겨울', en: 'Winter' } });
  await discovery.saveShelf({ id: second, title: { ko: '봄' } });
  for (const n of [1, 2, 3, 2]) await shelve(first, n);
  expect(await home()).toEqual(['겨울,2,3,1']);
  await shelve(second, 1);
  await discovery.unshelve({ id: first, workId: ids[3]! });
  await discovery.saveShelf({ id: second, title: { ko: '새봄' }, place: 1 });
  expect(await home(site.visitor({ acceptLanguage: 'en' }))).toEqual(['새봄,1', 'Winter,2,1']);

  expect((await failureOf(shelve(first, 0))).code).toBe('discovery.notPublic');
  expect((await failureOf(discovery.shelve({ id: first, work: '겨울' }))).code).toBe('discovery.notPublic');
  expect((await failureOf(shelve(randomUUID(), 1))).code).toBe('discovery.noShelf');
  for (let n = 3; n <= 10; n++) await shelve(first, n);
  expect((await failureOf(shelve(first, 11))).code).toBe('discovery.shelfFull');
  const another = () => discovery.saveShelf({ id: randomUUID(), title: { ko: '또' } });
  for (let n = 3; n <= 6; n++) await another();
  expect((await failureOf(another())).code).toBe('discovery.tooManyShelves');
});

test('a start counts only when nothing has been counted', async () => {
  expect(await rankWorks.isDueAtStart!(site.services)).toBe(false);
  await site.db.delete(rankings);
  expect(await guest.api.discovery.novelRanking()).toEqual({ items: [], countedAt: null });
  expect(await rankWorks.isDueAtStart!(site.services)).toBe(true);
});
