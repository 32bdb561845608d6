import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { adminLog } from '#db/schema/base/admin-log.ts';
import { imageUrl } from '#domain/base/images.ts';
import { creationInput } from '#domain/characters/creation.ts';
import { appRouter } from '#server/router.ts';
import { json } from '#tests/formats/support.ts';
import {
  addCharacters,
  cardOf,
  createCharacter,
  finish,
  picture,
  seoyun,
} from '#tests/support/characters.ts';
import { startSite, type Member, type Site } from '#tests/support/site.ts';

type Api = Member['api'];
let site: Site;
let owner: Member;
let people: Record<'guest' | 'stranger' | 'owner' | 'admin', Pick<Member, 'api' | 'cookieHeader'>>;
let png: Buffer;

beforeAll(async () => {
  site = await startSite({ http: true });
  owner = await site.signUp({ planTier: 'author' });
  const admin = await site.signUp({ staffRole: 'admin', locale: 'en' });
  for (const payer of [owner, admin]) await payer.give('cash', 10_000);
  people = {
    guest: site.visitor({ acceptLanguage: 'en' }),
    stranger: await site.signUp({ locale: 'en' }),
    owner,
    admin,
  };
  png = await picture();
});
afterAll(() => site.stop());

const statusOf = (call: Promise<unknown>) =>
  call.then(
    () => 200,
    (error) => error.failure.status,
  );
const paying = () => ({ requestId: randomUUID(), quote: 'cash:200' });
const entry = { keys: ['검'], content: '오래된 검', enabled: true, constant: false };
const roomOf = async (id: string) => (await owner.api.characters.workshop({ id })).room;
const upload = (api: Api, id: string, content = png) =>
  api.characters.uploadPortrait({ id, file: { content } });

// As guest, stranger, owner and admin: first for a private character, then for a public one.
const readers = [
  [404, 404, 200, 200],
  [200, 200, 200, 200],
];
const editors = [
  [401, 404, 200, 200],
  [401, 403, 200, 200],
];
const ownerOnly = [
  [401, 404, 200, 404],
  [401, 404, 200, 404],
];
const admins = [
  [401, 403, 403, 200],
  [401, 403, 403, 200],
];

const onCharacter: Record<string, [number[][], (api: Api, id: string) => Promise<unknown>]> = {
  'characters.get': [readers, (api, id) => api.characters.get({ id })],
  'characters.translation': [readers, (api, id) => api.characters.translation({ id })],
  'characters.translate': [
    [
      [401, 404, 200, 200],
      [401, 200, 200, 200],
    ],
    (api, id) => api.characters.translate({ id }),
  ],
  'characters.workshop': [editors, (api, id) => api.characters.workshop({ id })],
  'characters.update': [editors, (api, id) => api.characters.update({ id, name: '새 이름' })],
  'characters.regenerate': [editors, (api, id) => api.characters.regenerate({ id, ...paying() })],
  'characters.draw': [
    editors,
    async (api, id) => {
      await upload(people.admin.api, id);
      await api.characters.draw({ id, mode: 'edit', request: '눈 오는 밤', ...paying() });
    },
  ],
  'characters.choose': [
    editors,
    async (api, id) => {
      await finish(owner, owner.api.characters.regenerate({ id, ...paying() }));
      await api.characters.choose({ id, kind: 'settings', keep: 'new' });
    },
  ],
  'characters.confirmPortrait': [
    editors,
    (api, id) => upload(people.admin.api, id).then(() => api.characters.confirmPortrait({ id })),
  ],
  'characters.applyImage': [
    editors,
    async (api, id) => {
      await upload(people.admin.api, id);
      await api.characters.applyImage({ id, imageId: (await roomOf(id))[0]!.id });
    },
  ],
  'characters.deselectImage': [
    editors,
    async (api, id) => {
      for (const content of [await picture('red'), png]) await upload(people.admin.api, id, content);
      await api.characters.deselectImage({ id, imageId: (await roomOf(id))[1]!.id });
    },
  ],
  'characters.uploadPortrait': [editors, upload],
  'characters.setExpression': [
    editors,
    (api, id) => api.characters.setExpression({ id, emotion: 'sad', imageId: null }),
  ],
  'characters.imageHistory': [admins, (api, id) => api.characters.imageHistory({ id })],
  'characters.setVisibility': [editors, (api, id) => api.characters.setVisibility({ id, isPublic: true })],
  'characters.save': [editors, (api, id) => api.characters.save({ id })],
  'characters.delete': [editors, (api, id) => api.characters.delete({ id })],
  'characters.createVariation': [editors, (api, id) => api.characters.createVariation({ id })],
  'characters.setActive': [ownerOnly, (api, id) => api.characters.setActive({ id, isActive: false })],
  'characters.setFavourites': [
    [
      [401, 404, 200, 404],
      [401, 200, 200, 200],
    ],
    (api, id) => api.characters.setFavourites({ add: [id] }),
  ],
  'cards.export': [editors, (api, id) => api.cards.export({ id, format: 'json' })],
  'cards.details': [editors, (api, id) => api.cards.details({ id })],
  'cards.updateTexts': [editors, (api, id) => api.cards.updateTexts({ id, scenario: '비 오는 밤' })],
  'cards.saveEntry': [editors, (api, id) => api.cards.saveEntry({ id, ...entry })],
  'cards.addLorebook': [
    editors,
    (api, id) => api.cards.addLorebook({ id, file: { content: json({ entries: [entry] }) } }),
  ],
  'cards.removeEntry': [
    editors,
    async (api, id) => {
      await owner.api.cards.saveEntry({ id, ...entry });
      await api.cards.removeEntry({ id, ref: (await owner.api.cards.details({ id })).entries[0]!.ref });
    },
  ],
};

const everyone = [200, 200, 200, 200];
const members = [401, 200, 200, 200];
const staged = async () => (await owner.api.cards.stage({ file: { content: json(cardOf()) } })).id;

const onAccount: Record<string, [number[], (api: Api) => Promise<unknown>]> = {
  'characters.list': [everyone, (api) => api.characters.list()],
  'characters.wasDeleted': [everyone, (api) => api.characters.wasDeleted({ id: crypto.randomUUID() })],
  'characters.roll': [everyone, (api) => api.characters.roll()],
  'characters.check': [everyone, (api) => api.characters.check(seoyun)],
  'characters.sketch': [
    everyone,
    (api) => api.characters.sketch({ voice: 'warm', gender: 'male', style: 'punk' }),
  ],
  'characters.creationQuote': [members, (api) => api.characters.creationQuote()],
  'characters.write': [members, (api) => api.characters.write({ name: '이안', age: 30 })],
  'characters.create': [
    [401, 402, 402, 402],
    (api) => api.characters.create({ ...seoyun, requestId: randomUUID() }),
  ],
  'characters.keep': [
    [401, 404, 402, 404],
    async (api) => {
      const suggested = { isTemporary: true, isActive: false, brief: creationInput.parse(seoyun) };
      const [id] = await addCharacters(site, owner, [suggested]);
      await api.characters.keep({ id: id!, requestId: randomUUID() });
    },
  ],
  'characters.mine': [members, (api) => api.characters.mine()],
  'characters.slots': [members, (api) => api.characters.slots()],
  'characters.favourites': [members, (api) => api.characters.favourites()],
  'characters.favouriteChoices': [members, (api) => api.characters.favouriteChoices()],
  'cards.stage': [members, (api) => api.cards.stage({ file: { content: json(cardOf()) } })],
  'cards.staged': [members, (api) => api.cards.staged()],
  'cards.import': [ownerOnly[0]!, async (api) => api.cards.import({ id: await staged(), age: 30 })],
  'cards.discard': [ownerOnly[0]!, async (api) => api.cards.discard({ id: await staged() })],
};

async function asEach(attempt: (person: (typeof people)['guest']) => Promise<number>) {
  const statuses = [];
  for (const person of Object.values(people)) statuses.push(await attempt(person));
  return statuses;
}

test('the tables name every procedure', () => {
  const procedures = Object.keys(appRouter._def.procedures).filter((name) =>
    /^(characters|cards)\./.test(name),
  );
  expect(Object.keys({ ...onCharacter, ...onAccount }).sort()).toEqual(procedures.sort());
});

test.each(Object.entries(onCharacter))('%s', async (_name, [expected, call]) => {
  for (const isPublic of [false, true]) {
    const statuses = await asEach(async ({ api }) => {
      const [id] = await addCharacters(site, owner, [{ isPublic, locale: 'ja' }]);
      return statusOf(call(api, id!));
    });
    expect(statuses).toEqual(expected[Number(isPublic)]);
  }
});

test.each(Object.entries(onAccount))('%s', async (_name, [expected, call]) => {
  expect(await asEach(({ api }) => statusOf(call(api)))).toEqual(expected);
});

test('only an admin lists everything or takes the flat export, and nobody edits the guide', async () => {
  const [id] = await addCharacters(site, owner, [{}]);
  expect(await asEach(({ api }) => statusOf(api.characters.list({ scope: 'all' })))).toEqual(admins[0]);
  expect(await asEach(({ api }) => statusOf(api.cards.export({ id: id!, format: 'sheet' })))).toEqual([
    401, 404, 403, 200,
  ]);
  expect(await asEach(({ api }) => statusOf(api.characters.delete({ id: 'test' })))).toEqual([
    401, 403, 403, 403,
  ]);
});

test('what an admin does to another’s character is logged', async () => {
  const [id] = await addCharacters(site, owner, [{}]);
  await owner.api.characters.update({ id: id!, name: '주인이 고침' });
  await people.admin.api.characters.delete({ id: id! });
  expect((await site.db.select().from(adminLog)).filter(({ target }) => target === id)).toMatchObject([
    { action: 'character.delete' },
  ]);
});

describe('file addresses', () => {
  const fetched = (path: string | null) =>
    asEach(
      async ({ cookieHeader }) =>
        (await fetch(site.url + imageUrl(path!, 80), { headers: { cookie: cookieHeader() } })).status,
    );

  test('a portrait is as private as its character, and an earlier picture is never public', async () => {
    const id = await createCharacter(owner);
    const { portrait } = await owner.api.characters.get({ id });
    expect(await fetched(portrait)).toEqual(readers[0]);
    await owner.api.characters.setVisibility({ id, isPublic: true });
    expect(await fetched(portrait)).toEqual(readers[1]);
    await upload(people.admin.api, id, await picture('green'));
    expect(await fetched(portrait)).toEqual(readers[0]);
    await owner.api.characters.delete({ id });
    expect(await fetched(portrait)).toEqual([404, 404, 404, 404]);
  });

  test('a previewed card’s picture is for its uploader alone', async () => {
    const id = await createCharacter(owner);
    const { content } = await owner.api.cards.export({ id, format: 'png' });
    expect(await fetched((await owner.api.cards.stage({ file: { content } })).portrait)).toEqual([
      404, 404, 200, 404,
    ]);
  });
});
