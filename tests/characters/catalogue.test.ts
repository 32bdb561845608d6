import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { day } from '#domain/time.ts';
import { noteChatActivity } from '#server/features/characters/catalogue/popularity.ts';
import type { RouterInputs } from '#server/router.ts';
import { addCharacters } from '#tests/support/characters.ts';
import { failureOf, startSite, type Member, type Site } from '#tests/support/site.ts';

let site: Site;
beforeAll(async () => void (site = await startSite()));
afterAll(() => site.stop());

const namesOf = ({ items }: { items: { name: string }[] }) => items.map(({ name }) => name);
const found = async (input: RouterInputs['characters']['list']) =>
  namesOf(await site.visitor().api.characters.list(input));

describe('search', () => {
  beforeAll(async () => {
    const names = ['한서윤', 'Zoë Hale', 'さくら', '林晚晴'];
    await addCharacters(site, await site.signUp(), [
      ...names.map((name) => ({ name, isPublic: true })),
      { name: '비밀 서윤' },
    ]);
  });

  test.each([
    ['서윤', '한서윤'],
    ['서윤이를', '한서윤'],
    ['서윤은', '한서윤'],
    ['ㅅㅇ', '한서윤'],
    ['서윤'.normalize('NFD'), '한서윤'],
    ['ZOE', 'Zoë Hale'],
    ['サクラ', 'さくら'],
    ['晚晴', '林晚晴'],
  ])('%s finds %s', async (query, name) => {
    expect(await found({ query })).toEqual([name]);
  });

  test('a shorter page leads on to the rest', async () => {
    const query = 'tsundere';
    const first = await site.visitor().api.characters.list({ query, limit: 3 });
    expect(first.items).toHaveLength(3);
    expect([...namesOf(first), ...(await found({ query, cursor: first.nextCursor! }))]).toEqual(
      await found({ query }),
    );
  });

  test('a personality is found in any language, and symbols find nothing', async () => {
    expect(await found({ query: 'tsundere' })).toHaveLength(4);
    expect(await found({ query: "%' & !" })).toEqual([]);
  });
});

test('every order of the vault pages through ties without a gap or a repeat', async () => {
  const owner = await site.signUp();
  const rows = Array.from({ length: 45 }, (_, index) => ({
    name: ['나', 'b_&', '가', 'A'][index % 4]!,
    age: 20 + (index % 3),
    createdAt: new Date(1e12 + (index % 2)),
  }));
  await addCharacters(site, owner, rows);
  async function walk(sort: 'new' | 'oldest' | 'name' | 'age') {
    const pages = [await owner.api.characters.mine({ sort })];
    while (pages.at(-1)!.nextCursor)
      pages.push(await owner.api.characters.mine({ sort, cursor: pages.at(-1)!.nextCursor! }));
    expect(pages.map(({ items }) => items.length)).toEqual([20, 20, 5]);
    const items = pages.flatMap((page) => page.items);
    expect(new Set(items.map(({ id }) => id)).size).toBe(45);
    return items;
  }
  expect(await walk('oldest')).toEqual((await walk('new')).reverse());
  expect([...new Set((await walk('name')).map(({ name }) => name))]).toEqual(['A', 'b_&', '가', '나']);
  expect((await walk('age')).map(({ age }) => age)).toEqual(rows.map(({ age }) => age).sort());
  expect((await failureOf(owner.api.characters.mine({ cursor: 'nonsense' }))).code).toBe(
    'characters.badCursor',
  );
});

test('popular counts distinct users over seven days', async () => {
  const [first, second] = [await site.signUp(), await site.signUp()];
  const [loved, liked] = await addCharacters(site, first, [
    { name: '인기 둘', isPublic: true },
    { name: '인기 하나', isPublic: true },
  ]);
  const talk = async (member: Member, id: string) => noteChatActivity(await member.context(), id);
  for (const member of [first, second]) await talk(member, loved!);
  site.advance(4 * day);
  for (let turn = 0; turn < 3; turn++) await talk(first, liked!);
  expect((await found({ sort: 'popular' })).slice(0, 2)).toEqual(['인기 둘', '인기 하나']);
  site.advance(4 * day);
  await site.runSchedules();
  expect((await found({ sort: 'popular' }))[0]).toBe('인기 하나');
});

test('variations are numbered, private, inactive without room, and in the way of a deletion', async () => {
  const owner = await site.signUp();
  const api = owner.api.characters;
  const id = (await addCharacters(site, owner, [{ name: '원본이', isPublic: true }, {}, {}, {}]))[0]!;
  const second = await api.createVariation({ id });
  const third = await api.createVariation(second);
  expect(await api.get(third)).toMatchObject({ version: 3, isPublic: false, isActive: false });
  expect((await failureOf(api.setActive({ id: third.id, isActive: true }))).code).toBe('characters.noRoom');
  expect((await failureOf(api.delete({ id }))).message).toContain('원본이 v2, 원본이 v3');
  await api.delete(third);
  expect((await failureOf(api.get(third))).status).toBe(404);
  expect((await api.createVariation({ id })).version).toBe(4);

  await api.setVisibility({ id: second.id, isPublic: true });
  const listed = async () =>
    (await site.visitor().api.characters.list()).items.filter(({ name }) => name === '원본이');
  expect(await listed()).toMatchObject([{ version: 1, variations: [{ version: 2 }] }]);
  await api.setVisibility({ id, isPublic: false });
  expect(await listed()).toMatchObject([{ version: 2 }]);
});

test('a swap takes the place of one of the owner’s active characters, and only when it is needed', async () => {
  const [owner, stranger] = [await site.signUp(), await site.signUp()];
  const { setActive, createVariation, slots, get } = owner.api.characters;
  const [first = '', second = ''] = await addCharacters(site, owner, [{}, {}, {}, {}, {}]);
  const [foreign] = await addCharacters(site, stranger, [{}]);
  const { id, isActive } = await createVariation({ id: first });
  expect(isActive).toBe(false);
  for (const whenFull of [foreign, id])
    expect((await failureOf(setActive({ id, isActive: true, whenFull }))).code).toBe('characters.noRoom');

  await setActive({ id, isActive: true, whenFull: first });
  expect([(await get({ id })).isActive, (await get({ id: first })).isActive]).toEqual([true, false]);
  await setActive({ id, isActive: false });
  await setActive({ id: first, isActive: true, whenFull: second });
  expect((await slots()).used).toBe(5);

  await addCharacters(site, owner, [{}]);
  expect((await failureOf(setActive({ id, isActive: true, whenFull: second }))).code).toBe(
    'characters.noRoom',
  );
  expect((await slots()).used).toBe(6);
});

test('a search reaches a favourite-to-be beyond the first 200, and keeps the favourites', async () => {
  const owner = await site.signUp();
  await addCharacters(site, await site.signUp(), [{ name: '오래된 남', isPublic: true, isFavourite: true }]);
  await addCharacters(site, owner, [{ name: '오래된 벗' }, { name: '단골', isFavourite: true }]);
  site.advance(day);
  await addCharacters(
    site,
    owner,
    Array.from({ length: 200 }, () => ({})),
  );
  const { favouriteChoices } = owner.api.characters;
  expect(namesOf(await favouriteChoices())).not.toContain('오래된 벗');
  expect(namesOf(await favouriteChoices({ query: '오래된' }))).toEqual(['단골', '오래된 벗']);
});

test('favourites keep to the plan, and someone above it can only remove', async () => {
  const owner = await site.signUp();
  const { setFavourites, favourites } = owner.api.characters;
  const ids = await addCharacters(site, owner, [
    { isFavourite: true },
    { isFavourite: true },
    { isFavourite: true },
    { isFavourite: true },
    {},
  ]);
  await setFavourites({ remove: ids.slice(0, 1) });
  expect((await failureOf(setFavourites({ add: ids.slice(4), remove: ids.slice(1, 2) }))).code).toBe(
    'characters.tooManyFavourites',
  );
  expect(await favourites()).toHaveLength(3);
  await setFavourites({ add: ids.slice(4), remove: ids.slice(1, 3) });
  expect((await favourites()).map(({ id }) => id).sort()).toEqual(ids.slice(3).sort());
});
