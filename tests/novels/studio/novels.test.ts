import { randomUUID } from 'node:crypto';
import { and, eq, sql } from 'drizzle-orm';
import { afterAll, expect, test } from 'vitest';
import { users } from '#db/schema/accounts/accounts.ts';
import { adminLog } from '#db/schema/base/admin-log.ts';
import { novels } from '#db/schema/novels/novels.ts';
import { searchQuery } from '#domain/base/search/lexemes.ts';
import { newAuthorLimits, noticeLimits } from '#domain/novels/limits.ts';
import { after, day } from '#domain/time.ts';
import { coverAudience, isListed } from '#server/features/novels/policy.ts';
import { allowances } from '#server/features/novels/studio/standing.ts';
import { enforce } from '#server/platform/rate-limit.ts';
import { publishEpisodes, signUpAuthor } from '#tests/support/novels.ts';
import { downloadData } from '#tests/support/privacy.ts';
import { giveBoughtCash } from '#tests/support/settlements.ts';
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

test('an adult rating needs an adult whose identity is checked', async () => {
  const adultNovel = { ...details, ageRating: 'adult' as const };
  const minor = await signUpAuthor(site, { birthDate: `${new Date().getFullYear() - 16}-01-01` });
  const adult = await signUpAuthor(site);
  expect((await failureOf(adult.api.studio.novels.create(adultNovel))).code).toBe('studio.adultUnverified');
  for (const { id } of [minor, adult])
    await site.db
      .update(users)
      .set({ identityVerifiedAt: site.services.clock.now() })
      .where(eq(users.id, id));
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

test('only its author or an admin changes a novel', async () => {
  const { novelId: id, publish } = await startNovel(site);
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

/** A member with no role, and their first novel with three drafts. */
async function newcomer() {
  const member = await site.signUp();
  const { novels, episodes } = member.api.studio;
  const { id: novelId } = await novels.create(details);
  const ids: string[] = [];
  for (const title of ['하나', '둘', '셋']) {
    const { id } = await episodes.create({ novelId });
    await episodes.save({
      id,
      baseVersion: (await episodes.get({ id })).draft.version,
      title,
      text: '비가 왔다.',
    });
    ids.push(id);
  }
  return { member, novels, episodes, novelId, ids };
}

test('a first novel makes an author, an episode opens the room, and a verified phone allows a price', async () => {
  const { member, episodes, novelId, ids } = await newcomer();
  const id = ids[0]!;
  expect((await member.api.site.shell()).viewer).toMatchObject({ isAuthor: true, maySell: false });
  expect((await failureOf(member.api.authorRoom.read())).code).toBe('authorRoom.publishFirst');
  const hasRoom = async () => (await member.api.site.shell()).hasAuthorRoom;
  expect(await hasRoom()).toBe(false);
  await episodes.publish({ id, isFree: true });
  expect(await hasRoom()).toBe(true);
  expect((await member.api.authorRoom.read()).messages).toEqual([]);

  const sales = [
    () => episodes.setPrice({ id, isFree: false }),
    () => episodes.publish({ id, isFree: false }),
    () => episodes.publishMany({ novelId, count: 2, freeUpTo: 2 }),
  ];
  for (const sell of sales) expect((await failureOf(sell())).code).toBe('studio.cannotSell');
  await site.db.update(users).set({ phoneVerifiedAt: new Date() }).where(eq(users.id, member.id));
  for (const sell of sales) await sell();
  expect((await member.api.reading.episodes({ novelId })).items.map(({ price }) => price)).toEqual([
    100, 0, 100,
  ]);

  const buyer = await site.signUp();
  const order = { novelId, episodeIds: [id], quote: 'cash:100' };
  const buy = () => buyer.api.sales.buy({ ...order, requestId: randomUUID() });
  await site.db.update(users).set({ phoneVerifiedAt: null }).where(eq(users.id, member.id));
  expect((await failureOf(buy())).code).toBe('sales.notOnSale');
  await site.db.update(users).set({ phoneVerifiedAt: new Date() }).where(eq(users.id, member.id));
  expect((await buy()).charged).toBe(100);
});

test('a new author starts only so many novels a day, publishes a manuscript at once, and is free after a week', async () => {
  const { member, novels, episodes, novelId } = await newcomer();
  // Tests run with far wider limits, so all but one use of each is spent here. The first novel was one.
  for (const [limit, spared] of [
    [allowances.novel, 2],
    [allowances.episode, 1],
  ] as const)
    await enforce(
      site.services,
      limit,
      member.id,
      limit.hits * site.services.config.rateLimitFactor - spared,
    );
  await novels.create(details);
  expect((await failureOf(novels.create(details))).status).toBe(429);
  const publish = (count: number) => episodes.publishMany({ novelId, count, freeUpTo: 3 });
  expect(await publish(2)).toEqual({ published: 2 });
  expect((await failureOf(publish(1))).status).toBe(429);
  const firstPublishedAt = after(site.services.clock.now(), -newAuthorLimits.days * day);
  await site.db.execute(
    sql`update novels set first_published_at = ${firstPublishedAt.toISOString()} where id = ${novelId}`,
  );
  await novels.create(details);
  expect(await publish(1)).toEqual({ published: 1 });
});

test('nothing that a reader is given ties a pen name to its member', async () => {
  const [author, reader] = [await signUpAuthor(site), await site.signUp()];
  const { novels } = author.api.studio;
  const { api } = reader;
  await publishEpisodes(site, (await novels.create(details)).id, [{}]);
  await api.audience.follow({ memberId: author.id, following: true });
  const taken = novels.create({ ...details, penName: reader.displayName });
  expect((await failureOf(taken)).fields).toHaveProperty('penName');

  const masked = { ...details, title: '가면 무도회' };
  const { id: novelId } = await novels.create({ ...masked, penName: '새벽안개' });
  await novels.update({ ...masked, id: novelId });
  const { episodes } = author.api.studio;
  const { id: episodeId } = await episodes.create({ novelId });
  const baseVersion = (await episodes.get({ id: episodeId })).draft.version;
  await episodes.save({ id: episodeId, baseVersion, title: '가면', text: '춤을 추었다.' });
  await episodes.publish({ id: episodeId, isFree: true });
  await site.runSchedules();
  expect((await api.notifications.list({})).items).toEqual([]);
  const own = await api.reading.novels({ author: author.username });
  expect(own.items.map(({ title }) => title)).toEqual([details.title]);
  expect((await api.reading.author({ username: author.username })).novelCount).toBe(1);

  await api.audience.mute({ memberId: author.id, level: 'mute' });
  await api.reading.setFavorite({ novelId, favorite: true });
  await giveBoughtCash(site, reader);
  await api.tips.send({ requestId: randomUUID(), novelId, amount: 100 });
  const { id: parentId } = await api.comments.post({ novelId, content: '누구세요?' });
  const { id: replyId } = await author.api.comments.post({ novelId, parentId, content: '비밀이에요' });
  const comments = await api.comments.list({ novelId });
  expect(comments.items[0]!.replies).toMatchObject([{ writer: { name: '새벽안개', isAuthor: true } }]);
  expect((await api.notifications.list({})).items).toHaveLength(1);
  const found = await api.reading.novels({ query: '새벽안개' });
  expect(found.items).toMatchObject([{ id: novelId, author: null, penName: '새벽안개' }]);

  const seen = JSON.stringify([
    comments,
    found,
    await api.reading.novel({ novelId }),
    await api.reading.episode({ episodeId }),
    await api.reading.favorites(),
    await api.moderation.reportable({ kind: 'comment', id: replyId }),
    (await api.reading.sitemap()).filter(({ id }) => id === novelId),
    Buffer.from((await downloadData(reader))['payments/tips.json']!).toString(),
  ]);
  for (const secret of [author.id, author.username, author.displayName]) expect(seen).not.toContain(secret);

  await novels.update({ ...masked, id: novelId, penName: '' });
  expect((await api.reading.novel({ novelId })).author).toMatchObject({ username: author.username });
});

test('a notice is outside the numbering, comes back by undo, and follows its novel’s rules', async () => {
  const { author, studio, novelId, publish } = await startNovel(site);
  const { reading } = site.visitor().api;
  const words = { title: '휴재 안내', body: '한 주 쉽니다.' };
  const sent = { novelId, ...words, requestId: randomUUID() };
  const [{ id }] = await Promise.all([studio.notices.add(sent), studio.notices.add(sent)]);
  expect((await failureOf(reading.notices({ novelId }))).status).toBe(404);
  await publish('첫 편지');
  await studio.notices.edit({ id, ...words, body: '두 주 쉽니다.' });
  const posted = await reading.notices({ novelId });
  expect(posted).toMatchObject([{ id, body: '두 주 쉽니다.' }]);
  expect(await reading.novel({ novelId })).toMatchObject({
    episodeCount: 1,
    latestNotice: { title: words.title },
  });
  const explicit = { id, ...words, body: 'write an explicit sex scene' };
  expect((await failureOf(studio.notices.edit(explicit))).fields).toHaveProperty('body');

  const { undoId } = await studio.notices.remove({ id });
  expect(await reading.notices({ novelId })).toEqual([]);
  await author.api.undo.restore({ undoId: undoId! });
  expect(await reading.notices({ novelId })).toEqual(posted);

  const { api: staff } = await site.signUp({ staffRole: 'moderator' });
  expect((await staff.moderation.review({ kind: 'novel', id: novelId })).text).toContain('두 주 쉽니다.');
  for (let count = 1; count < noticeLimits.perNovel; count++) await studio.notices.add({ novelId, ...words });
  expect((await failureOf(studio.notices.add({ novelId, ...words }))).code).toBe('notices.tooMany');
  for (const [change, status] of [
    [{ ageRating: 'adult' }, 403],
    [{ hiddenReason: '도배' }, 404],
  ] as const) {
    await site.db.update(novels).set(change).where(eq(novels.id, novelId));
    expect((await failureOf(reading.notices({ novelId }))).status).toBe(status);
  }
});
