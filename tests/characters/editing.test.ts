import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { analyticsEvents } from '#db/schema/base/analytics.ts';
import { characterTokens } from '#domain/characters/budget.ts';
import { gradeOf } from '#domain/characters/sliders.ts';
import { estimateTokens } from '#domain/tokens.ts';
import { characterPublished } from '#server/features/characters/index.ts';
import { json } from '#tests/formats/support.ts';
import {
  addCharacters,
  cardOf,
  createCharacter,
  finish,
  importCard,
  picture,
  seoyun,
} from '#tests/support/characters.ts';
import { say } from '#tests/support/chat.ts';
import { failureOf, startSite, type Site } from '#tests/support/site.ts';

let site: Site;
beforeAll(async () => void (site = await startSite()));
afterAll(async () => {
  expect(await site.audit()).toEqual([]);
  await site.stop();
});

test('grades change at their thresholds', () => {
  expect([95, 94, 80, 79, 70, 69, 60, 59, 40, 39].map(gradeOf).join(' ')).toBe('SS S S A A B B C C D');
});

test('an unknown personality is named', async () => {
  const { api } = await site.signUp();
  const failure = await failureOf(
    api.characters.create({ ...seoyun, personality: 'ABCD' as 'INFP', requestId: randomUUID() }),
  );
  expect(failure.fields.personality).toContain('ABCD');
});

test('an edit changes only what was sent, says what that was, and refuses protected fields', async () => {
  const owner = await site.signUp();
  const { update, get, list } = owner.api.characters;
  const id = (await addCharacters(site, owner, [{ age: 150 }]))[0]!;
  const before = await get({ id });
  const { changed } = await update({
    id,
    name: '하람',
    age: 150,
    appearance: { details: { height: '199cm' } },
    relationships: { history: before.sheet.relationships.history },
  });
  expect(changed).toEqual([
    { field: 'name', label: '이름' },
    { field: 'appearance.details.height', label: '키' },
  ]);
  before.sheet.appearance.details.height = '199cm';
  expect((await get({ id })).sheet).toEqual(before.sheet);
  expect((await list({ scope: 'mine', query: '하람' })).items).toHaveLength(1);

  for (const age of [14, 81]) expect((await failureOf(update({ id, age }))).code).toBe('profile.ageRange');
  for (const extra of [{ isPublic: true }, { ownerId: randomUUID() }, { personality: { primary: 'trpg' } }])
    expect((await failureOf(update({ id, ...(extra as object) }))).code).toBe('server.invalidInput');
});

test('an original becomes a minor only after its variations', async () => {
  const owner = await site.signUp();
  const { update, createVariation, get, delete: remove } = owner.api.characters;
  const id = (await addCharacters(site, owner, [{}]))[0]!;
  const [second, third] = [await createVariation({ id }), await createVariation({ id })];
  await update({ id: second.id, age: 18 });
  expect((await failureOf(update({ id, age: 17 }))).fields.age).toMatch(/: 서윤 v3$/);
  expect((await get({ id })).age).toBe(27);
  await remove(third);
  await update({ id, age: 17 });
  expect((await get({ id })).age).toBe(17);
});

test('a stored adult variation of a minor can only be made a minor', async () => {
  const owner = await site.signUp();
  const { update } = owner.api.characters;
  const [parentId] = await addCharacters(site, owner, [{ age: 17 }]);
  const id = (await addCharacters(site, owner, [{ parentId, version: 2 }]))[0]!;
  expect((await failureOf(update({ id, age: 30 }))).code).toBe('safety.minorAgedUp');
  expect((await update({ id, age: 17 })).changed).toContainEqual(expect.objectContaining({ field: 'age' }));
});

test('the free regeneration is had once, from two tabs or two variations', async () => {
  const owner = await site.signUp();
  const { regenerate, createVariation, workshop } = owner.api.characters;
  const id = await createCharacter(owner);
  const variation = await createVariation({ id });
  const tabs = [id, id, variation.id].map((target) =>
    finish(owner, regenerate({ id: target, requestId: randomUUID(), quote: 'free' })),
  );
  expect((await Promise.allSettled(tabs)).filter(({ status }) => status === 'fulfilled')).toHaveLength(1);
  for (const target of [id, variation.id])
    expect((await workshop({ id: target })).quotes.settings.token).toBe('cash:200');
  expect(await owner.cash()).toBe(1000);
});

test('a regeneration waits for a choice, repeats safely, and keeps the user’s words and the looks', async () => {
  const owner = await site.signUp();
  const { regenerate, choose, workshop, get, update } = owner.api.characters;
  const id = await createCharacter(owner, { occupation: '등대지기', additionalTraits: ['길치'] });
  await update({ id, background: { occupation: '항해사' }, tagline: '바뀔 한마디' });
  const before = await get({ id });
  const order = { id, requestId: randomUUID() };
  const first = await finish(owner, regenerate(order));
  expect((await regenerate(order)).generationId).toBe(first.id);
  expect(await get({ id })).toEqual(before);

  const proposed = (await workshop({ id })).proposed.settings;
  await choose({ id, kind: 'settings', keep: 'new' });
  const { sheet } = await get({ id });
  expect(sheet).toEqual(proposed);
  expect(sheet).toMatchObject({ appearance: before.sheet.appearance, background: { occupation: '항해사' } });
  expect(sheet.personality.traits).toContain('길치');
  expect(sheet.tagline).not.toBe('바뀔 한마디');
  expect((await failureOf(choose({ id, kind: 'settings', keep: 'new' }))).code).toBe(
    'portraits.alreadyChosen',
  );
  expect(await site.db.select().from(analyticsEvents)).toContainEqual(
    expect.objectContaining({ name: 'selected_new_settings', properties: { characterId: id } }),
  );
});

test('a translation is made once, shared with guests, and dropped by an edit', async () => {
  const owner = await site.signUp();
  const reader = await site.signUp({ locale: 'en' });
  const guest = site.visitor({ acceptLanguage: 'en' }).api.characters;
  const id = (await addCharacters(site, owner, [{ isPublic: true }]))[0]!;
  const model = vi.spyOn(site.services.model, 'structured');
  const sheet = await reader.api.characters.translate({ id });
  await reader.api.characters.translate({ id });
  expect(model).toHaveBeenCalledTimes(1);
  model.mockRestore();
  expect(sheet.tagline).toMatch(/^\[en\] /);
  expect(await guest.translation({ id })).toEqual(sheet);
  await owner.api.characters.update({ id, tagline: '새 한마디' });
  expect(await guest.translation({ id })).toBeNull();
});

test('new settings bring a new appearance when asked to, and keep what the user wrote of it', async () => {
  const owner = await site.signUp();
  const { regenerate, choose, get, update } = owner.api.characters;
  const id = await createCharacter(owner, { overallImpression: '웃을 때 눈이 먼저 접힌다' });
  await update({ id, appearance: { details: { hairColor: '예전 머리' } } });
  await finish(owner, regenerate({ id, requestId: randomUUID(), appearance: true }));
  await choose({ id, kind: 'settings', keep: 'new' });
  const { appearance } = (await get({ id })).sheet;
  expect(appearance.details.hairColor).not.toBe('예전 머리');
  expect(appearance.description).toBe('웃을 때 눈이 먼저 접힌다');
});

test('settings and picture together are confirmed as one total, and start together or not at all', async () => {
  const owner = await site.signUp();
  const { regenerate, choose, workshop } = owner.api.characters;
  const id = await createCharacter(owner);
  const both = (more = {}) => ({
    id,
    requestId: randomUUID(),
    image: true,
    request: '파란 목도리를 둘러 줘',
    ...more,
  });
  const keepBoth = async () => {
    await expect
      .poll(async () => Object.values((await workshop({ id })).proposed), { timeout: 30_000 })
      .not.toContain(null);
    for (const kind of ['settings', 'image'] as const) await choose({ id, kind, keep: 'original' });
  };
  expect((await failureOf(regenerate(both({ settings: false, image: false })))).code).toBe(
    'profile.nothingChosen',
  );
  expect((await failureOf(regenerate(both({ request: '' })))).fields).toHaveProperty('request');
  expect((await workshop({ id })).work).toEqual({ settings: null, image: null });
  await regenerate(both());
  await keepBoth();
  expect(await owner.cash()).toBe(1000);

  expect((await failureOf(regenerate(both()))).quote).toMatchObject({ asset: 'cash', amount: 400, also: [] });
  await owner.give('imageReroll', 1);
  const { quote } = await failureOf(regenerate(both()));
  expect(quote).toMatchObject({ amount: 200, also: [{ asset: 'imageReroll', amount: 1 }] });
  const order = both({ quote: quote!.token });
  expect(await regenerate(order)).toEqual(await regenerate(order));
  await keepBoth();
  expect(await owner.api.wallet.balance()).toMatchObject({
    cash: { total: 800 },
    tickets: { imageReroll: 0 },
  });

  await finish(owner, regenerate(both({ settings: false, quote: 'cash:200' })));
  expect((await workshop({ id })).proposed).toEqual({ settings: null, image: expect.any(String) });
});

test('only those who could edit a character learn that it was deleted', async () => {
  const [owner, other] = [await site.signUp(), await site.signUp()];
  const id = (await addCharacters(site, owner, [{ isPublic: true }]))[0]!;
  expect(await owner.api.characters.wasDeleted({ id })).toBe(false);
  await owner.api.characters.delete({ id });
  const answers = [owner, other, site.visitor()].map(({ api }) => api.characters.wasDeleted({ id }));
  expect(await Promise.all(answers)).toEqual([true, false, false]);
});

test('a character written by hand is free, private and made once, and hides its definition', async () => {
  const [owner, reader] = [await site.signUp(), await site.signUp()];
  const cash = await owner.cash();
  const words = {
    name: 'Ian',
    age: 120,
    introduction: 'A keeper of the light.',
    background: { story: 'He drowned.' },
  };
  const input = { ...words, requestId: randomUUID() };
  const { id } = await owner.api.characters.write(input);
  expect(await owner.api.characters.write(input)).toEqual({ id, isActive: true });
  expect(await owner.api.characters.get({ id })).toMatchObject({
    age: 120,
    locale: 'en',
    isPublic: false,
    sheet: { background: words.background },
  });
  expect(await owner.cash()).toBe(cash);
  await owner.api.characters.setVisibility({ id, isPublic: true });
  expect(await reader.api.characters.get({ id })).toMatchObject({
    introduction: words.introduction,
    sheet: { background: { story: '' } },
  });

  const order = { id, mode: 'redraw', request: '등대 앞의 노인', requestId: randomUUID() } as const;
  const { token } = (await owner.api.characters.workshop({ id })).quotes.redraw;
  expect((await finish(owner, owner.api.characters.draw({ ...order, quote: token }))).failure).toBeFalsy();

  const fieldsOf = async (more: object) =>
    Object.keys((await failureOf(owner.api.characters.write({ ...words, ...more }))).fields);
  expect(await fieldsOf({ secret: '가'.repeat(4001) })).toEqual(['secret']);
  expect(
    await fieldsOf({ tags: ['drama', 'comedy', 'action', 'horror', 'school', 'rivals', 'sports'] }),
  ).toEqual(['tags']);
  expect(await fieldsOf({ age: 16, tags: ['firstLove'] })).toEqual(['tags']);
  expect(await fieldsOf({ age: 16, secret: '나와 연인 사이다.', introduction: '나와 연인 사이다.' })).toEqual(
    ['introduction', 'secret'],
  );
});

test('becoming a minor takes romance from the secret, the introduction and the tags, once agreed', async () => {
  const { api } = await site.signUp();
  const text = '등대를 지킨다. 나와 연인 사이다.';
  const { id } = await api.characters.write({
    name: '이안',
    age: 25,
    secret: text,
    introduction: text,
    tags: ['drama', 'romance'],
  });
  const { removals } = await failureOf(api.characters.update({ id, age: 17 }));
  expect(removals!.items.map(({ field }) => field)).toEqual(['introduction', 'secret', 'tags']);
  await api.characters.update({ id, age: 17, consent: removals!.consent });
  expect(await api.characters.get({ id })).toMatchObject({ introduction: '등대를 지킨다.', tags: ['drama'] });
  expect((await api.characters.workshop({ id })).secret).toBe('등대를 지킨다.');
});

test('a link-only character opens and chats, and is in no list until it is published', async () => {
  const [owner, reader] = [await site.signUp(), await site.signUp()];
  const { setVisibility } = owner.api.characters;
  const heard: string[] = [];
  const listeners = [
    ...site.services.listeners,
    characterPublished.listener(async (_services, news) => void heard.push(news.characterId)),
  ];
  const before = site.services.listeners;
  Object.assign(site.services, { listeners });
  const original = (await addCharacters(site, owner, [{ name: '링크나무', isPublic: true }]))[0]!;
  const { id } = await owner.api.characters.createVariation({ id: original });
  await owner.api.characters.uploadPortrait({ id, file: { content: await picture() } });
  await setVisibility({ id, isPublic: false, isSharedByLink: true });
  const { api } = reader;
  const lists = async () =>
    JSON.stringify([
      await api.characters.list({}),
      await api.characters.list({ query: '링크나무' }),
      await api.characters.get({ id: original }),
      await api.groups.candidates({ query: '링크나무' }),
    ]);
  expect(await lists()).toContain(original);
  expect(await lists()).not.toContain(id);
  expect(await site.visitor().api.characters.get({ id })).toMatchObject({
    isPublic: false,
    isSharedByLink: true,
  });
  await api.chat.start({ characterId: id, requestId: randomUUID() });
  expect((await say(reader, id, '안녕')).status).toBe('done');
  expect(heard).toEqual([]);

  await setVisibility({ id, isPublic: false });
  expect((await failureOf(api.characters.get({ id }))).status).toBe(404);
  for (const isPublic of [true, true]) await setVisibility({ id, isPublic });
  Object.assign(site.services, { listeners: before });
  expect(heard).toEqual([id]);
});

test('the meter counts what the prompt holds, and the secret is the last to be cut', async () => {
  const owner = await site.signUp();
  const secret = `${'비'.repeat(3999)}밀`;
  const { id } = await owner.api.characters.write({
    name: '이안',
    age: 30,
    secret,
    background: { story: '가'.repeat(500) },
  });
  async function told() {
    const stream = vi.spyOn(site.services.model, 'stream');
    await say(owner, id, '안녕');
    const { system } = stream.mock.calls.at(-1)![0].prompt;
    stream.mockRestore();
    return ['character', 'secret'].map(
      (tag) => new RegExp(`<${tag}>\\s*(.*?)\\s*</${tag}>`, 's').exec(system)![1]!,
    );
  }
  const budget = await owner.api.chat.budget({ characterId: id });
  const sum = Object.values(budget).reduce((all, tokens) => all + tokens);
  expect(budget.secret).toBe(4000);
  expect(Math.abs(sum - estimateTokens((await told()).join('')))).toBeLessThan(10);

  await owner.api.characters.update({ id, background: { story: '가'.repeat(8000) } });
  const cut = await told();
  expect(cut[1]).toBe(secret);
  expect(estimateTokens(cut.join(''))).toBeLessThanOrEqual(characterTokens);
});

test('a card’s tags become ours where they match, and ours come back from an export', async () => {
  const owner = await site.signUp();
  const { api } = owner;
  const id = await importCard(
    owner,
    json(cardOf({ tags: ['Sci-Fi', '타로', '#힐링', 'slice of life'] })),
    30,
  );
  expect((await api.characters.get({ id })).tags).toEqual(['scienceFiction', 'sliceOfLife', 'healing']);
  await api.characters.update({ id, tags: ['horror'], introduction: '밤의 가게.' });
  const copy = await importCard(owner, (await api.cards.export({ id, format: 'json' })).content);
  expect(await api.characters.get({ id: copy })).toMatchObject({
    tags: ['horror'],
    introduction: '밤의 가게.',
  });
});
