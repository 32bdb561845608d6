import { randomUUID } from 'node:crypto';
import { and, eq, sql } from 'drizzle-orm';
import { afterAll, expect, test } from 'vitest';
import { users } from '#db/schema/accounts/accounts.ts';
import { adminLog } from '#db/schema/base/admin-log.ts';
import { novels } from '#db/schema/novels/novels.ts';
import { searchQuery } from '#domain/base/search/lexemes.ts';
import { coverAudience, isListed } from '#server/features/novels/policy.ts';
import { signUpAuthor } from '#tests/support/novels.ts';
import { failureOf, startSite } from '#tests/support/site.ts';
import { details, picture, startNovel } from './support.ts';

const site = await startSite();
afterAll(() => site.stop());

const listed = async (id: string) => (await site.db.$count(novels, and(eq(novels.id, id), isListed))) === 1;

test('a new novel is ongoing and switched on, with its fields tidied', async () => {
  const { studio } = (await signUpAuthor(site)).api;
  const { id } = await studio.novels.create({
    ...details,
    title: '  달빛   우체국 '.normalize('NFD'),
    tags: '#편지，힐링, 편지',
    publishDays: 'thu, mon',
  });
  expect(await studio.novels.get({ id })).toMatchObject({
    title: '달빛 우체국',
    tags: ['편지', '힐링'],
    publishDays: ['mon', 'thu'],
    publishTime: '20:00',
    status: 'ongoing',
    isActive: true,
    episodeCount: 0,
  });
});

test('each bad setting is named', async () => {
  const { studio } = (await signUpAuthor(site)).api;
  const faults = async (changes: object) =>
    (await failureOf(studio.novels.create({ ...details, ...changes }))).fields;
  expect(await faults({ title: ' ', genres: [] })).toEqual({
    title: expect.any(String),
    genres: expect.stringContaining('1'),
  });
  expect(await faults({ genres: ['sf', 'bl', 'gl', 'game'] })).toEqual({
    genres: expect.stringContaining('3'),
  });
  expect(await faults({ publishDays: 3 })).toEqual({ publishDays: '목록으로 보내거나 쉼표로 나눠 주세요.' });
  expect(await faults({ publishDays: [] })).toEqual({ publishDays: expect.stringContaining('자유 연재') });
  expect(await faults({ publishTime: '25:00' })).toHaveProperty('publishTime');
  expect(await faults({ genres: ['adult'] })).toEqual({ ageRating: expect.stringContaining('19세') });
  expect((await studio.novels.list()).items).toEqual([]);
});

test('an adult rating needs an adult with a verified phone', async () => {
  const adultNovel = { ...details, ageRating: 'adult' as const };
  const minor = await signUpAuthor(site, { birthDate: `${new Date().getFullYear() - 16}-01-01` });
  const adult = await signUpAuthor(site);
  expect((await failureOf(adult.api.studio.novels.create(adultNovel))).code).toBe('studio.adultUnverified');
  for (const { id } of [minor, adult])
    await site.db.update(users).set({ phoneVerifiedAt: new Date() }).where(eq(users.id, id));
  expect((await failureOf(minor.api.studio.novels.create(adultNovel))).code).toBe('studio.adultUnderAge');
  expect(await adult.api.studio.novels.get(await adult.api.studio.novels.create(adultNovel))).toMatchObject({
    ageRating: 'adult',
  });
});

test('readers see it from its first episode until it is switched off or deleted', async () => {
  const { studio, novelId: id, publish } = await startNovel(site);
  expect(await listed(id)).toBe(false);
  await publish('첫 편지');
  await studio.novels.setSerial({ id, status: 'hiatus' });
  expect(await listed(id)).toBe(true);
  await studio.novels.setSerial({ id, isActive: false });
  expect(await listed(id)).toBe(false);
  await studio.novels.setSerial({ id, isActive: true });
  await studio.novels.delete({ id });
  expect(await listed(id)).toBe(false);
  expect(await site.db.$count(novels, eq(novels.id, id))).toBe(1);
  expect((await failureOf(studio.novels.get({ id }))).code).toBe('novels.notFound');
});

test('search follows a change of title', async () => {
  const { studio, novelId: id } = await startNovel(site);
  await studio.novels.update({ ...details, id, title: '등대지기의 겨울' });
  const finds = (typed: string) =>
    site.db.$count(
      novels,
      and(eq(novels.id, id), sql`${novels.searchTerms} @@ ${searchQuery(typed)}::tsquery`),
    );
  expect([await finds('등대지기'), await finds('ㄷㄷㅈㄱ'), await finds('우체국')]).toEqual([1, 1, 0]);
});

test('only an author starts a novel, and only its author or an admin changes it', async () => {
  const { novelId: id, publish } = await startNovel(site);
  const reader = await site.signUp();
  expect((await failureOf(reader.api.studio.novels.create(details))).status).toBe(403);

  const other = (await signUpAuthor(site)).api.studio;
  expect((await failureOf(other.novels.setSerial({ id, isActive: false }))).code).toBe('novels.notFound');
  const episodeId = await publish('첫 편지');
  for (const call of [
    () => other.novels.update({ ...details, id }),
    () => other.novels.setSerial({ id, isActive: false }),
    () => other.novels.delete({ id }),
    () => other.novels.create({ ...details, draftId: id }),
    () => other.episodes.create({ novelId: id }),
    () => other.episodes.list({ novelId: id, list: 'waiting' }),
    () => other.manuscripts.export({ novelId: id, format: 'txt' }),
  ])
    expect((await failureOf(call())).code).toBe('studio.notYours');

  const admin = await site.signUp({ staffRole: 'admin' });
  for (const { episodes, revisions } of [other, admin.api.studio])
    for (const call of [
      () => episodes.get({ id: episodeId }),
      () => episodes.save({ id: episodeId, baseVersion: 2, title: '남의 글' }),
      () => episodes.publish({ id: episodeId, isFree: true }),
      () => episodes.delete({ id: episodeId }),
      () => revisions.list({ episodeId }),
    ])
      expect((await failureOf(call())).code).toBe('novels.episodeNotFound');

  await admin.api.studio.novels.setSerial({ id, isActive: false });
  expect(await listed(id)).toBe(false);
  expect(await site.db.select().from(adminLog).where(eq(adminLog.target, id))).toMatchObject([
    { actorId: admin.id, action: 'novel.serial' },
  ]);
});

test('a cover is private until the novel is published, and stays until it is removed', async () => {
  const { author, studio, novelId: id, publish } = await startNovel(site);
  const guest = { ...(await author.context()), user: null };
  expect(
    (await failureOf(studio.novels.update({ ...details, id, cover: { content: Buffer.from('글') } }))).code,
  ).toBe('server.notAnImage');
  await studio.novels.update({ ...details, id, cover: { content: await picture('teal') } });
  await studio.novels.update({ ...details, id });
  const hash = (await studio.novels.get({ id })).cover!.slice(-64);
  expect([await coverAudience(await author.context(), hash), await coverAudience(guest, hash)]).toEqual([
    'viewer',
    'nobody',
  ]);
  await publish('첫 편지');
  expect(await coverAudience(guest, hash)).toBe('everyone');
  await studio.novels.update({ ...details, id, cover: null });
  expect(await coverAudience(guest, hash)).toBe('nobody');
});

test('a form becomes one novel however often it is sent', async () => {
  const mine = (await signUpAuthor(site)).api.studio.novels;
  const draftId = randomUUID();
  await Promise.all([mine.create({ ...details, draftId }), mine.create({ ...details, draftId })]);
  expect((await mine.list()).items).toHaveLength(1);
});
