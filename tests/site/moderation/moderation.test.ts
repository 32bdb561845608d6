import { randomUUID } from 'node:crypto';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import type { ContentKind } from '#domain/site/reports.ts';
import { charactersFeature } from '#server/features/characters/feature.ts';
import { novelsFeature } from '#server/features/novels/feature.ts';
import { addCharacters, createPublicCharacter } from '#tests/support/characters.ts';
import { say } from '#tests/support/chat.ts';
import { createNovel, createSerial } from '#tests/support/novels.ts';
import { buyEpisodes } from '#tests/support/reading.ts';
import { failureOf, startSite, type Member, type Site } from '#tests/support/site.ts';

let site: Site;
let admin: Member, moderator: Member, reader: Member;
beforeAll(async () => {
  site = await startSite();
  admin = await site.signUp({ staffRole: 'admin' });
  moderator = await site.signUp({ staffRole: 'moderator' });
  reader = await site.signUp();
  await reader.give('cash', 10_000);
});
afterEach(async () => expect(await site.audit()).toEqual([]));
afterAll(() => site.stop());

const reason = '운영 정책 위반';
const hide = (kind: ContentKind, id: string, hidden = true) =>
  moderator.api.moderation.setHidden({ kind, id, hidden, reason });
const codeOf = async (call: Promise<unknown>) => (await failureOf(call)).code;
const lastNotice = async ({ api }: Member) => (await api.notifications.list()).items[0];

test('a report is made once, of what one can see and does not own, and gets an answer', async () => {
  const { author, novelId } = await createSerial(site);
  const report = { kind: 'novel', id: novelId, reason: 'spam' } as const;
  const [privateId] = await addCharacters(site, author, [{}]);
  const send = reader.api.moderation.report;
  expect(await codeOf(author.api.moderation.report(report))).toBe('moderation.ownContent');
  expect(await codeOf(send({ ...report, kind: 'character', id: privateId! }))).toBe('characters.notFound');
  expect((await failureOf(send({ ...report, reason: 'other' }))).fields).toHaveProperty('detail');
  await send(report);
  expect(await codeOf(send(report))).toBe('moderation.alreadyReported');

  expect((await moderator.api.moderation.queue({})).items).toMatchObject([
    { reporter: reader.displayName, content: { id: novelId, owner: { id: author.id } } },
  ]);
  await moderator.api.moderation.answer({ ...report, answer: '문제가 없었어요.' });
  expect(await lastNotice(reader)).toMatchObject({ message: '문제가 없었어요.' });
  expect((await moderator.api.moderation.queue({})).items).toEqual([]);
  expect(await codeOf(moderator.api.moderation.answer({ ...report, answer: '또' }))).toBe(
    'moderation.alreadyAnswered',
  );
});

test('a hidden novel leaves lists, search, the sitemap and its cover’s address; buyers keep their episodes', async () => {
  const coverHash = 'c'.repeat(64);
  const { author, novelId, episodeIds } = await createSerial(site, [{}, { price: 500 }, { price: 500 }], {
    title: '수상한 소설',
    coverHash,
  });
  await buyEpisodes(reader, novelId, [episodeIds[1]!]);
  await reader.api.moderation.report({ kind: 'novel', id: novelId, reason: 'copyright' });
  const { reading } = site.visitor().api;
  const sightings = async () => [
    ...[await reading.novels({}), await reading.novels({ query: '수상한' }), await reading.sitemap()].map(
      (list) => JSON.stringify(list).includes(novelId),
    ),
    (await novelsFeature.imageScopes!.covers!(await reader.context(), coverHash)) !== 'nobody',
  ];
  expect(await sightings()).toEqual([true, true, true, true]);

  await hide('novel', novelId);
  await author.api.studio.novels.setSerial({ id: novelId, isActive: true });
  expect(await sightings()).toEqual([false, false, false, false]);
  expect(await codeOf(reader.api.reading.episode({ episodeId: episodeIds[0]! }))).toBe(
    'novels.episodeNotFound',
  );
  expect(await reader.api.reading.episode({ episodeId: episodeIds[1]! })).toMatchObject({
    access: 'owned',
    novel: { cover: null },
  });
  await reader.api.reading.open({ episodeId: episodeIds[1]! });
  expect((await reader.api.reading.recent({})).items[0]!.novel).toMatchObject({ id: novelId, cover: null });
  expect(await codeOf(buyEpisodes(reader, novelId, [episodeIds[2]!]))).toBe('novels.notFound');
  expect(await codeOf(buyEpisodes(admin, novelId, [episodeIds[2]!]))).toBe('sales.notOnSale');
  expect((await author.api.reading.novel({ novelId })).hiddenReason).toBe(reason);
  expect(await lastNotice(author)).toMatchObject({
    title: '숨김 처리됐어요: 수상한 소설',
    message: `사유: ${reason}`,
  });
  expect(await lastNotice(reader)).toMatchObject({
    title: '신고하신 콘텐츠를 숨겼어요: 수상한 소설',
    url: '/terms',
  });
  expect((await admin.api.admin.log({ query: novelId })).items).toMatchObject([{ action: 'novel.hide' }]);
  expect(await codeOf(hide('novel', novelId))).toBe('moderation.alreadyChanged');

  await hide('novel', novelId, false);
  expect(await sightings()).toEqual([true, true, true, true]);
});

test('readers pass over a hidden episode, and staff read a paid one only once it is reported', async () => {
  const { author, novelId, episodeIds } = await createSerial(site, [
    {},
    { price: 500, text: '유료 본문' },
    {},
  ]);
  const [first, id, third] = episodeIds as [string, string, string];
  const textForStaff = async () => (await moderator.api.moderation.review({ kind: 'episode', id })).text;
  expect(await textForStaff()).toBe('');
  await reader.api.moderation.report({ kind: 'episode', id, reason: 'sexual' });
  expect(await textForStaff()).toBe('유료 본문');

  await reader.api.reading.setFavorite({ novelId, favorite: true });
  await hide('episode', id);
  expect((await reader.api.reading.favorites({})).items).toMatchObject([{ unreadCount: 2 }]);
  expect((await reader.api.reading.episodes({ novelId })).items.map((item) => item.id)).toEqual([
    first,
    third,
  ]);
  expect((await reader.api.reading.episode({ episodeId: first })).next!.id).toBe(third);
  expect(await codeOf(reader.api.reading.episode({ episodeId: id }))).toBe('novels.episodeHidden');
  expect(await codeOf(buyEpisodes(reader, novelId, [id]))).toBe('sales.notOnSale');
  expect((await author.api.reading.episodes({ novelId })).items[1]).toMatchObject({
    id,
    hiddenReason: reason,
  });
});

test('a hidden comment is read by its writer alone, who cannot edit it or, as a moderator, unhide it', async () => {
  const { novelId } = await createSerial(site);
  const { id } = await moderator.api.comments.post({ novelId, content: '심한 말' });
  await hide('comment', id);
  const seenBy = async ({ api }: Member) => (await api.comments.list({ novelId })).items;
  expect(await seenBy(reader)).toMatchObject([{ isHidden: true, content: '', hiddenReason: null }]);
  expect(await seenBy(moderator)).toMatchObject([{ content: '심한 말', hiddenReason: reason }]);
  expect(await codeOf(moderator.api.comments.edit({ commentId: id, content: '고운 말' }))).toBe(
    'comments.editHidden',
  );
  expect(await codeOf(hide('comment', id, false))).toBe('moderation.ownHidden');
});

test('a hidden character is out of sight and out of every prompt, and chats with it can still be read', async () => {
  const owner = await site.signUp();
  const id = await createPublicCharacter(owner);
  await reader.api.chat.start({ characterId: id, requestId: randomUUID(), quote: 'cash:50' });
  await say(reader, id, '오래된 대화');
  const hash = (await reader.api.characters.get({ id })).portrait!.split('/').at(-1)!;

  await hide('character', id);
  expect(await codeOf(reader.api.characters.get({ id }))).toBe('characters.notFound');
  expect(JSON.stringify(await reader.api.characters.list({}))).not.toContain(id);
  expect(await charactersFeature.imageScopes!.characters!(await reader.context(), hash)).toBe('nobody');
  for (const member of [reader, owner])
    expect((await failureOf(say(member, id, '안녕'))).status).toBeOneOf([403, 404]);
  expect((await reader.api.chat.export({ chatId: id, format: 'txt' })).content).toContain('오래된 대화');
  const copy = await owner.api.characters.createVariation({ id });
  for (const version of [id, copy.id])
    expect(await owner.api.characters.get({ id: version })).toMatchObject({ hiddenReason: reason });
});

test('variations are hidden and restored with their original, whichever of them is named', async () => {
  const owner = await site.signUp();
  const id = await createPublicCharacter(owner);
  const { characters } = owner.api;
  const family = [
    id,
    (await characters.createVariation({ id })).id,
    (await characters.createVariation({ id })).id,
  ];
  const unrelated = await createPublicCharacter(owner);
  for (const named of family.slice(0, 2)) {
    await characters.setVisibility({ id: named, isPublic: true });
    await hide('character', named);
    for (const version of family) {
      await characters.setVisibility({ id: version, isPublic: true });
      expect(await codeOf(reader.api.characters.get({ id: version }))).toBe('characters.notFound');
    }
    await reader.api.characters.get({ id: unrelated });
    await hide('character', named, false);
    for (const version of family) expect((await characters.get({ id: version })).hiddenReason).toBeNull();
  }
});

test('going private does not escape a report, and an answered one gives the privacy back', async () => {
  const owner = await site.signUp();
  const [id, innocent] = [
    await createPublicCharacter(owner, { name: '새벽', age: 41 }),
    await createPublicCharacter(owner),
  ];
  for (const each of [id, innocent]) {
    await reader.api.moderation.report({ kind: 'character', id: each, reason: 'abuse' });
    await owner.api.characters.setVisibility({ id: each, isPublic: false });
  }
  const review = (id: string) => moderator.api.moderation.review({ kind: 'character', id });
  const { content, text } = await review(id);
  expect([content?.isPublic, text.length > 0]).toEqual([false, true]);
  const audience = async (member: Member) =>
    charactersFeature.imageScopes!.characters!(await member.context(), content!.picture!.split('/').at(-1)!);
  expect([await audience(moderator), await audience(reader)]).toEqual(['viewer', 'nobody']);

  await hide('character', id);
  expect((await review(id)).content).toMatchObject({ hiddenReason: reason });
  await owner.api.characters.setVisibility({ id, isPublic: true });
  expect(await codeOf(reader.api.characters.get({ id }))).toBe('characters.notFound');

  await moderator.api.moderation.answer({ kind: 'character', id: innocent, answer: '문제가 없었어요.' });
  expect(await review(innocent)).toMatchObject({ content: null, text: '' });
});

test('the console pages through everything for an admin, and through nothing private for a moderator', async () => {
  const owner = await site.signUp();
  const [privateId] = await addCharacters(site, owner, [
    {},
    ...Array.from({ length: 30 }, () => ({ isPublic: true })),
  ]);
  await createNovel(site, owner);
  const browse = ({ api }: Member, kind: 'character' | 'novel', cursor?: string) =>
    api.moderation.browse({ kind, query: owner.username.toUpperCase(), cursor });
  const { items, nextCursor } = await browse(admin, 'character');
  expect([items.length, (await browse(admin, 'character', nextCursor!)).items.length]).toEqual([30, 1]);
  expect((await browse(moderator, 'character')).nextCursor).toBeNull();
  expect([
    (await browse(admin, 'novel')).items.length,
    (await browse(moderator, 'novel')).items.length,
  ]).toEqual([1, 0]);
  expect(await codeOf(moderator.api.moderation.review({ kind: 'character', id: privateId! }))).toBe(
    'moderation.gone',
  );
  expect(await codeOf(hide('character', privateId!))).toBe('moderation.gone');
});

test('an admin reads a member’s wallet history, without what each use bought', async () => {
  const { novelId, episodeIds } = await createSerial(site, [{ price: 700 }]);
  await buyEpisodes(reader, novelId, episodeIds);
  expect((await admin.api.admin.memberHistory({ id: reader.id })).items[0]).toMatchObject({
    changes: [{ asset: 'cash', amount: -700 }],
    bought: null,
  });
});
