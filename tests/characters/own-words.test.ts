import { afterAll, beforeAll, expect, test } from 'vitest';
import { changesOf } from '#app/features/characters/actions/changes.server.ts';
import { splitItems } from '#domain/characters/sections.ts';
import { json } from '#tests/formats/support.ts';
import { addCharacters, cardOf, finish, importCard } from '#tests/support/characters.ts';
import { failureOf, startSite, type Member, type Site } from '#tests/support/site.ts';

let site: Site;
let owner: Member;
beforeAll(async () => {
  site = await startSite();
  owner = await site.signUp({ planTier: 'author' });
});
afterAll(() => site.stop());

async function exported(id: string) {
  const { content } = await owner.api.cards.export({ id, format: 'json' });
  return JSON.parse(Buffer.from(content, 'base64').toString()).data;
}

test.each([
  ['1,000년 전쟁, /용{1,2}/i，검、,1,2', ['1,000년 전쟁', '/용{1,2}/i', '검', '1', '2']],
  ['a/b, c/d', ['a/b', 'c/d']],
  ['안녕, 세상, 안녕, 세상아', ['안녕, 세상', '안녕', '세상아']],
])('the list %s is split between its items alone', (typed, items) => {
  expect(splitItems(typed, 'list', ['안녕, 세상'])).toEqual(items);
});

test('adding to a list of the sheet leaves its other items whole', async () => {
  const id = (await addCharacters(site, owner, [{}]))[0]!;
  await owner.api.characters.update({ id, preferences: { likes: ['달고, 짠 것'] } });
  const form = new FormData();
  form.set('preferences.likes', '달고, 짠 것, 비');
  expect(changesOf(form, await owner.api.characters.get({ id })).preferences).toEqual({
    likes: ['달고, 짠 것', '비'],
  });
});

test('a variation of version 2 copies version 2', async () => {
  const { createVariation, update, get } = owner.api.characters;
  const id = (await addCharacters(site, owner, [{}]))[0]!;
  const second = await createVariation({ id });
  await update({ id: second.id, name: '둘째', tagline: '둘째의 한마디' });
  await owner.api.cards.updateTexts({ id: second.id, scenario: '둘째의 상황' });
  const third = await createVariation({ id: second.id });
  expect(await get(third)).toMatchObject({ name: '둘째', version: 3, sheet: (await get(second)).sheet });
  expect((await owner.api.cards.details(third)).texts.scenario).toBe('둘째의 상황');
});

test('a lore entry keeps its imported keys, returns to its place, and is held to the age that it returns to', async () => {
  const { cards, characters, undo } = owner.api;
  const entries = [
    { keys: [' 두  칸 '], content: '첫째', colour: 'red' },
    { keys: ['우리'], content: '우리는 연인 사이다.' },
  ];
  const id = await importCard(owner, json(cardOf({ character_book: { entries } })), 30);
  const listed = async () => (await cards.details({ id })).entries;
  const before = (await exported(id)).character_book;
  await cards.saveEntry({ id, ...(await listed())[0]! });
  await undo.restore(await cards.removeEntry({ id, ref: (await listed())[0]!.ref }));
  expect((await exported(id)).character_book).toEqual(before);

  const removed = await cards.removeEntry({ id, ref: (await listed())[1]!.ref });
  await characters.update({ id, age: 17 });
  expect((await failureOf(undo.restore(removed))).code).toBe('safety.minorRomance');
});

test('editing a description that was too long for the sheet keeps the rest of it in the export', async () => {
  const description = Array.from({ length: 1000 }, (_, index) => `${index}번째 문장이다.`).join(' ');
  const id = await importCard(owner, json(cardOf({ description })), 30);
  const { story } = (await owner.api.characters.get({ id })).sheet.background;
  await owner.api.characters.update({ id, background: { story: story.replace('0번째', '첫') } });
  expect((await exported(id)).description).toBe(description.replace('0번째', '첫'));
});

test('taking regenerated settings can be undone, until the sheet is edited', async () => {
  const { characters, undo } = owner.api;
  const id = (await addCharacters(site, owner, [{ hasFreeRegenerations: true }]))[0]!;
  await characters.update({ id, tagline: '내가 쓴 한마디' });
  await finish(owner, characters.regenerate({ id, requestId: crypto.randomUUID() }));
  const take = async () => ({
    undoId: (await characters.choose({ id, kind: 'settings', keep: 'new' })).undoId!,
  });
  const tagline = async () => (await characters.get({ id })).sheet.tagline;

  const taken = await take();
  expect(await tagline()).not.toBe('내가 쓴 한마디');
  await undo.restore(taken);
  expect(await tagline()).toBe('내가 쓴 한마디');
  const again = await take();
  await characters.update({ id, tagline: '나중에 쓴 한마디' });
  expect((await failureOf(undo.restore(again))).code).toBe('server.undoOvertaken');
});
