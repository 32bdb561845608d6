import { eq } from 'drizzle-orm';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { notifications } from '#db/schema/base/notifications.ts';
import { imageUrl } from '#domain/base/images.ts';
import { hour } from '#domain/time.ts';
import { addCharacters, picture } from '#tests/support/characters.ts';
import { addFollowers } from '#tests/support/followers.ts';
import { createNovel, createSerial } from '#tests/support/novels.ts';
import { leave } from '#tests/support/privacy.ts';
import { failureOf, startSite, type Member, type Site } from '#tests/support/site.ts';

let site: Site;
let admin: Member;
beforeAll(async () => {
  site = await startSite({ http: true });
  admin = await site.signUp({ staffRole: 'admin' });
});
afterAll(() => site.stop());

const codeOf = async (call: Promise<unknown>) => (await failureOf(call)).code;
const hide = (kind: 'character' | 'profile', id: string) =>
  admin.api.moderation.setHidden({ kind, id, hidden: true, reason: '규칙 위반' });

async function noticesOf(member: Member) {
  await site.idle();
  return (await member.api.notifications.list({})).items.map(({ message }) => message).sort();
}

async function creatorAndFan(name = '다온') {
  const [creator, fan] = [await site.signUp(), await site.signUp()];
  const [characterId] = await addCharacters(site, creator, [{ name, isPublic: true }]);
  return { creator, fan, characterId: characterId!, memberId: creator.id };
}

test('a character’s likes and comments are counted, without its creator’s like, and leave with their member', async () => {
  const { creator, fan, characterId } = await creatorAndFan();
  const like = (member: Member) => member.api.audience.like({ characterId, liked: true });
  await Promise.all([like(fan), like(fan), like(admin)]);
  expect(await codeOf(like(creator))).toBe('audience.ownLike');
  const { id } = await fan.api.comments.post({ characterId, content: '반전!', hasSpoiler: true });
  await creator.api.comments.post({ characterId, parentId: id, content: '쉿' });
  expect(await fan.api.audience.character({ characterId })).toMatchObject({
    likeCount: 2,
    commentCount: 2,
    liked: true,
  });
  expect((await site.visitor().api.comments.list({ characterId })).items).toMatchObject([
    { hasSpoiler: true, replies: [{ writer: { isAuthor: true } }] },
  ]);
  expect(await noticesOf(fan)).toEqual(['다온']);

  const { novelId } = await createSerial(site);
  expect(await codeOf(fan.api.comments.post({ novelId, parentId: id, content: '?' }))).toBe(
    'comments.notFound',
  );
  for (const subject of [{}, { novelId, characterId }])
    expect(await codeOf(fan.api.comments.list(subject))).toBe('comments.oneSubject');

  await creator.api.characters.setVisibility({ id: characterId, isPublic: false });
  for (const call of [() => fan.api.comments.list({ characterId }), () => like(fan)])
    expect(await codeOf(call())).toBe('characters.notFound');
  await leave(fan);
  expect((await creator.api.audience.character({ characterId })).likeCount).toBe(1);
  expect(await site.audit()).toEqual([]);
});

test('a creator hears once of a busy subject, and pins, removes and bars', async () => {
  const { author, novelId, episodeIds } = await createSerial(site);
  const [characterId] = await addCharacters(site, author, [{ isPublic: true }]);
  for (const subject of [{ characterId }, { novelId }, { novelId, episodeId: episodeIds[0] }]) {
    const fan = await site.signUp();
    const post = async (content: string) => (
      site.advance(1000),
      fan.api.comments.post({ ...subject, content })
    );
    const texts = async () => (await admin.api.comments.list(subject)).items.map(({ content }) => content);
    const unread = async () => (await author.api.notifications.list({})).unreadCount;
    const before = await unread();
    const [first, second, third] = [await post('1'), await post('2'), await post('3')];
    expect(await unread()).toBe(before + 1);

    expect(await codeOf(fan.api.comments.pin({ commentId: first.id, pinned: true }))).toBe(
      'comments.pinForbidden',
    );
    for (const { id } of [second, first]) await author.api.comments.pin({ commentId: id, pinned: true });
    expect(await texts()).toEqual(['1', '3', '2']);
    await fan.api.comments.edit({ commentId: first.id, content: '광고' });
    await author.api.comments.delete({ commentId: third.id });
    expect(await texts()).toEqual(['2', '광고']);

    await author.api.audience.mute({ memberId: fan.id, level: 'block' });
    expect(await codeOf(post('4'))).toBe('comments.barred');
    expect(await codeOf(fan.api.comments.edit({ commentId: second.id, content: '욕' }))).toBe(
      'comments.barred',
    );
    expect((await author.api.comments.list(subject)).items[0]).toMatchObject({
      isMuted: true,
      mayDelete: true,
    });
  }
  await author.api.notifications.markRead({});
  await admin.api.comments.post({ novelId, content: '또 왔어요' });
  expect((await author.api.notifications.list({})).unreadCount).toBe(1);
});

test('muting hides work and comments, and blocking also ends following and replies', async () => {
  const { creator, fan, characterId, memberId } = await creatorAndFan('은하수');
  const { author, novelId } = await createSerial(site);
  const [own] = await addCharacters(site, fan, [{ isPublic: true }]);
  const { id: parentId } = await fan.api.comments.post({ novelId, content: '팬' });
  await creator.api.comments.post({ novelId, content: '창작자' });
  await creator.api.comments.post({ novelId, parentId, content: '답글' });
  const third = await admin.api.comments.post({ novelId, parentId, content: '제삼자' });
  const { title } = await fan.api.reading.novel({ novelId });
  const seen = async () => {
    const { characters, reading, comments } = fan.api;
    const lists = [
      await characters.list(),
      await characters.list({ query: '은하수' }),
      await fan.api.groups.candidates({ query: '은하수' }),
      await reading.novels({ sort: 'newest' }),
      await reading.novels({ query: title, sort: 'newest' }),
    ];
    const { items } = await comments.list({ novelId });
    return [
      lists.filter((list) => list.items.some(({ id }) => [characterId, novelId].includes(id))).length,
      items.length,
      items.flatMap(({ replies }) => replies).length,
      items.find(({ id }) => id === parentId)?.replyCount,
    ];
  };
  await fan.api.audience.follow({ memberId, following: true });
  await creator.api.audience.follow({ memberId: fan.id, following: true });
  expect(await seen()).toEqual([5, 2, 2, 2]);

  for (const { id } of [creator, author]) await fan.api.audience.mute({ memberId: id, level: 'mute' });
  expect(await seen()).toEqual([0, 1, 1, 1]);
  await fan.api.notifications.markRead({});
  await creator.api.comments.post({ characterId: own, content: '뮤트돼도 쓸 수는 있다' });
  expect((await fan.api.notifications.list({})).unreadCount).toBe(0);
  expect((await fan.api.characters.get({ id: characterId })).name).toBe('은하수');

  await fan.api.audience.mute({ memberId, level: 'block' });
  for (const [one, other] of [
    [fan, creator],
    [creator, fan],
  ] as const) {
    expect((await one.api.audience.ties({ list: 'following' })).items).toEqual([]);
    expect(await codeOf(one.api.audience.follow({ memberId: other.id, following: true }))).toBe(
      'audience.cannotFollow',
    );
  }
  for (const answered of [parentId, third.id])
    expect(await codeOf(creator.api.comments.post({ novelId, parentId: answered, content: '?' }))).toBe(
      'comments.barred',
    );

  for (const { id } of (await fan.api.audience.ties({ list: 'muted' })).items)
    await fan.api.audience.mute({ memberId: id, level: 'none' });
  expect(await seen()).toEqual([5, 2, 2, 2]);
  expect(await codeOf(fan.api.audience.mute({ memberId: fan.id, level: 'mute' }))).toBe('audience.yourself');
});

test('a follow cannot slip past a block', async () => {
  const { creator, fan, memberId } = await creatorAndFan();
  await Promise.allSettled([
    fan.api.audience.follow({ memberId, following: true }),
    creator.api.audience.mute({ memberId: fan.id, level: 'block' }),
  ]);
  expect((await fan.api.audience.creator({ username: creator.username })).followerCount).toBe(0);
});

test('only listed work gives a member a page', async () => {
  const member = await site.signUp();
  const [id] = await addCharacters(site, member, [{ isSharedByLink: true }, {}]);
  const page = () => site.visitor().api.audience.creator({ username: member.username });
  expect(await codeOf(page())).toBe('reading.authorNotFound');
  expect(await codeOf(admin.api.audience.follow({ memberId: member.id, following: true }))).toBe(
    'reading.authorNotFound',
  );
  expect((await admin.api.audience.character({ characterId: id! })).creator).toBeNull();
  await (await site.signUp()).api.moderation.report({ kind: 'character', id: id!, reason: 'spam' });
  await member.api.characters.setVisibility({ id: id!, isPublic: true });
  expect((await page()).characters.count).toBe(1);
  expect((await admin.api.characters.list({ creator: member.username })).items).toMatchObject([{ id }]);
});

test('followers hear once of each listed work, a burst is gathered, and hiding takes the notice back', async () => {
  const { creator, fan, memberId } = await creatorAndFan();
  const muter = await site.signUp();
  for (const { api } of [fan, muter]) await api.audience.follow({ memberId, following: true });
  await muter.api.audience.mute({ memberId, level: 'mute' });
  const ids = await addCharacters(site, creator, [{ name: '첫째' }, {}, {}, {}, {}]);
  const show = (index: number, isPublic = true) =>
    creator.api.characters.setVisibility({ id: ids[index]!, isPublic, isSharedByLink: true });
  const anHourLater = () => (site.advance(hour + 1000), site.runSchedules());

  await show(4, false);
  await show(0);
  expect(await noticesOf(fan)).toEqual(['첫째']);
  for (const index of [1, 2, 3]) await show(index);
  await show(3, false);
  await site.runSchedules();
  expect(await noticesOf(fan)).toEqual(['첫째']);
  await anHourLater();
  await show(0, false);
  await anHourLater();
  await show(0);
  expect(await noticesOf(fan)).toEqual(['새 작품 2개가 공개됐어요.', '첫째']);
  expect(await noticesOf(muter)).toEqual([]);
  await hide('character', ids[0]!);
  expect(await noticesOf(fan)).toEqual(['새 작품 2개가 공개됐어요.']);
  await leave(creator);
  expect(await noticesOf(fan)).toEqual([]);
});

test('a novel’s first episode is news, and an adult-rated one only to verified adults', async () => {
  const { author } = await createSerial(site);
  const identityVerifiedAt = site.services.clock.now();
  const adult = await site.signUp({ identityVerifiedAt });
  const minor = await site.signUp({
    identityVerifiedAt,
    birthDate: `${identityVerifiedAt.getFullYear() - 16}-01-01`,
  });
  for (const { api } of [adult, minor]) await api.audience.follow({ memberId: author.id, following: true });
  for (const [title, ageRating] of [
    ['밤', 'adult'],
    ['낮', 'all'],
  ] as const) {
    const novelId = await createNovel(site, author, { title, ageRating });
    for (let episode = 0; episode < 2; episode++) {
      const { id } = await author.api.studio.episodes.create({ novelId });
      const { version } = (await author.api.studio.episodes.get({ id })).draft;
      await author.api.studio.episodes.save({ id, baseVersion: version, title: '문', text: '문이 열렸다.' });
      await author.api.studio.episodes.publish({ id, isFree: true });
      await site.idle();
      site.advance(hour + 1000);
    }
  }
  await site.runSchedules();
  expect([await noticesOf(adult), await noticesOf(minor)]).toEqual([['낮', '밤'], ['낮']]);
});

test('a crowd of followers is told in batches, each of them once', async () => {
  const { creator } = await creatorAndFan();
  await addFollowers(site, creator, 2100);
  const [id] = await addCharacters(site, creator, [{}]);
  await creator.api.characters.setVisibility({ id: id!, isPublic: true });
  await site.idle();
  expect(await site.db.$count(notifications, eq(notifications.subject, id!))).toBe(2100);
});

test.each(['private', 'link', 'deleted', 'hidden', 'erased'])(
  'another’s favourite that becomes %s leaves the list and the profile photo',
  async (change) => {
    const { creator, fan, characterId: id } = await creatorAndFan();
    const content = await picture(`#${change.length}${change.charCodeAt(0)}`.padEnd(7, '0'));
    await admin.api.characters.uploadPortrait({ id, file: { content } });
    const wear = () => fan.api.profiles.setPhoto({ from: 'favourite', characterId: id });
    expect(await codeOf(wear())).toBe('profiles.notAFavourite');
    await fan.api.characters.setFavourites({ add: [id] });
    await wear();
    const url = site.url + imageUrl((await fan.api.profiles.mine()).photo!, 160);
    expect((await fetch(url)).status).toBe(200);
    expect(await fan.api.characters.favourites()).toMatchObject([{ id, isFavourite: true }]);
    expect((await creator.api.characters.get({ id })).isFavourite).toBe(false);

    if (change === 'hidden') await hide('character', id);
    else if (change === 'deleted') await creator.api.characters.delete({ id });
    else if (change === 'erased') await leave(creator);
    else
      await creator.api.characters.setVisibility({ id, isPublic: false, isSharedByLink: change === 'link' });
    expect(await fan.api.characters.favourites()).toEqual([]);
    expect((await fan.api.characters.favouriteChoices()).items).toEqual([]);
    expect((await fan.api.profiles.mine()).photo).toBeNull();
    expect((await fetch(url)).status).toBe(404);
    await failureOf(wear());
  },
);

test('others’ favourites keep to the plan, and one that is out of sight gives up its place', async () => {
  const { creator, fan, characterId: id } = await creatorAndFan();
  const more = await addCharacters(site, creator, [{ isPublic: true }, { isPublic: true }]);
  const { setFavourites, favourites } = fan.api.characters;
  const show = (isPublic: boolean) => creator.api.characters.setVisibility({ id, isPublic });
  await setFavourites({ add: [id] });
  expect(await codeOf(setFavourites({ add: more }))).toBe('characters.tooManyFavourites');
  await show(false).then(() => show(true));
  expect(await favourites()).toMatchObject([{ id }]);
  await show(false);
  await setFavourites({ add: more });
  await show(true);
  expect((await favourites()).map((card) => card.id).sort()).toEqual(more.sort());
});

test('a profile is reported and cleared, and words that were never public are neither shown nor lost', async () => {
  for (const isBioPublic of [true, false]) {
    const { creator, fan } = await creatorAndFan();
    const ref = { kind: 'profile', id: creator.id } as const;
    const { profiles } = creator.api;
    await profiles.update({
      displayName: creator.displayName,
      statusMessage: '광고',
      bio: '연락처',
      isBioPublic,
    });
    await profiles.setPhoto({ from: 'file', photo: { content: await picture('green') } });
    await fan.api.moderation.report({ ...ref, reason: 'spam' });
    expect((await admin.api.moderation.review(ref)).text).toBe(isBioPublic ? '광고\n연락처' : '');
    await hide('profile', creator.id);
    expect(await profiles.mine()).toMatchObject({ photo: null, bio: isBioPublic ? '' : '연락처' });
    expect(await noticesOf(creator)).toEqual(['사유: 규칙 위반']);
    expect(await noticesOf(fan)).toHaveLength(1);
  }
});
