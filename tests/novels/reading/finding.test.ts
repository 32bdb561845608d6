import { eq } from 'drizzle-orm';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { users } from '#db/schema/accounts/accounts.ts';
import { novelSorts } from '#domain/novels/reading/limits.ts';
import { addCharacters } from '#tests/support/characters.ts';
import { createNovel, createSerial, publishEpisodes, signUpAuthor } from '#tests/support/novels.ts';
import { failureOf, startSite, type Site } from '#tests/support/site.ts';

let site: Site;
let guest: ReturnType<Site['visitor']>;
// A Monday in UTC, and already Tuesday in Seoul.
beforeAll(async () => {
  site = await startSite({ startAt: '2027-01-04T16:00:00Z' });
  guest = site.visitor();
});
afterAll(() => site.stop());

async function titles(input: Parameters<typeof guest.api.reading.novels>[0], viewer = guest) {
  return (await viewer.api.reading.novels(input)).items.map(({ title }) => title);
}

test('lists by weekday, genre and search, and leaves out what is closed', async () => {
  await createSerial(site, [{}], {
    title: '화요일의 검',
    publishDays: ['tue', 'fri'],
    genres: ['martial-arts'],
    viewCount: 5,
  });
  await createSerial(site, [{}], { title: '아무 때나 서점', publishDays: [], tags: ['힐링'] });
  await createSerial(site, [{}], { title: '끝난 검사', publishDays: ['tue'], status: 'completed' });
  await createSerial(site, [{}], { title: '꺼진 서점', publishDays: ['tue'], isActive: false });
  await createSerial(site, [{}], { title: '지운 서점', publishDays: ['tue'], deletedAt: new Date() });
  await createNovel(site, await signUpAuthor(site), { title: '빈 서점', publishDays: ['tue'] });

  expect(await titles({ schedule: 'today' })).toEqual(['화요일의 검']);
  expect(await titles({ schedule: 'free' })).toEqual(['아무 때나 서점']);
  expect(await titles({ schedule: 'completed' })).toEqual(['끝난 검사']);
  expect(await titles({ genre: 'martial-arts', schedule: 'fri' })).toEqual(['화요일의 검']);
  for (const query of ['서점을', 'ㅅㅈ', '힐링', '때나서점', '서점'.normalize('NFD')])
    expect(await titles({ query })).toEqual(['아무 때나 서점']);
  expect(await titles({ query: '검을' })).toEqual(['화요일의 검']);
  expect(await titles({ query: "%' & !" })).toEqual([]);
  expect((await failureOf(titles({ query: '검' }))).message).toBe('검색어: 2자 이상 입력해 주세요.');
});

test('every order pages through each novel once, and one rating does not top the chart', async () => {
  const author = await signUpAuthor(site);
  const ratings = [
    [5, 1],
    [460, 100],
    [0, 0],
    [0, 0],
    [20, 10],
  ];
  for (const [index, [ratingSum, ratingCount]] of ratings.entries()) {
    const novelId = await createNovel(site, author, {
      title: `${index}`,
      ratingSum,
      ratingCount,
      viewCount: index % 2,
    });
    await publishEpisodes(site, novelId, [{}]);
  }
  for (const sort of novelSorts) {
    const paged: string[] = [];
    let cursor: string | undefined;
    do {
      const page = await guest.api.reading.novels({ author: author.username, sort, limit: 2, cursor });
      paged.push(...page.items.map(({ title }) => title));
      cursor = page.nextCursor ?? undefined;
    } while (cursor);
    expect(paged).toHaveLength(5);
    expect(paged).toEqual(await titles({ author: author.username, sort }));
  }
  expect(await titles({ author: author.username, sort: 'rating', limit: 2 })).toEqual(['1', '0']);
});

test('an author is found by name, initials or username, and only through a listed novel', async () => {
  const { author } = await createSerial(site, [{}, {}]);
  const unpublished = await signUpAuthor(site);
  await site.db
    .update(users)
    .set({ displayName: '윤달빛', displayNameKey: '윤달빛' })
    .where(eq(users.id, author.id));
  await site.db
    .update(users)
    .set({ displayName: '윤달밤', displayNameKey: '윤달밤' })
    .where(eq(users.id, unpublished.id));
  for (const query of ['윤달', 'ㅇㄷㅂ', '윤달빛의', author.username.toUpperCase()])
    expect(await guest.api.reading.authors({ query })).toMatchObject([
      { name: '윤달빛', novelCount: 1, episodeCount: 2 },
    ]);
  for (const query of ['.*', '((', '\\d', author.email])
    expect(await guest.api.reading.authors({ query })).toEqual([]);
  expect((await failureOf(guest.api.reading.author({ username: unpublished.username }))).status).toBe(404);

  const sightings = async () => [
    (await guest.api.reading.authors({ query: '윤달밤' })).map(({ novelCount }) => novelCount),
    (await guest.api.audience.sitemap()).includes(unpublished.username),
  ];
  await addCharacters(site, unpublished, [
    { isSharedByLink: true },
    { isPublic: true, hiddenReason: '위반' },
  ]);
  expect(await sightings()).toEqual([[], false]);
  await addCharacters(site, unpublished, [{ isPublic: true }]);
  expect(await sightings()).toEqual([[0], true]);
});

test('an adult-rated novel needs an adult whose identity is checked, on every path', async () => {
  const { author, novelId, episodeIds } = await createSerial(site, [{}], {
    title: '붉은 밤',
    ageRating: 'adult',
  });
  const episodeId = episodeIds[0]!;
  const [minor, unverified, verified] = [
    await site.signUp({ birthDate: '2009-01-01' }),
    await site.signUp(),
    // Still 18, but in the year in which they turn 19.
    await site.signUp({ birthDate: '2008-12-31' }),
  ];
  for (const { id } of [minor, verified])
    await site.db
      .update(users)
      .set({ identityVerifiedAt: site.services.clock.now() })
      .where(eq(users.id, id));
  await site.db.update(users).set({ phoneVerifiedAt: new Date() }).where(eq(users.id, unverified.id));

  for (const [{ api }, reason] of [
    [guest, 'signIn'],
    [minor, 'underAge'],
    [unverified, 'verify'],
  ] as const) {
    const calls = [
      () => api.reading.novel({ novelId }),
      () => api.reading.episodes({ novelId }),
      () => api.reading.episode({ episodeId }),
      () => api.comments.list({ novelId }),
      () => api.comments.list({ novelId, episodeId }),
    ];
    for (const call of calls) expect((await failureOf(call())).code).toBe(`reading.adult.${reason}`);
  }
  for (const { api } of [verified, author])
    expect((await api.reading.episode({ episodeId })).access).toBe('free');
  const found = await Promise.all(
    [guest, minor, unverified].map((viewer) => titles({ query: '붉은' }, viewer)),
  );
  expect(found).toEqual([[], [], ['붉은 밤']]);
  expect((await verified.api.reading.sitemap()).map(({ id }) => id)).not.toContain(novelId);
});
