import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { analyticsEvents } from '#db/schema/base/analytics.ts';
import { gradeOf } from '#domain/characters/sliders.ts';
import { addCharacters, createCharacter, finish, seoyun } from '#tests/support/characters.ts';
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
