import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { json } from '#tests/formats/support.ts';
import {
  addCharacters,
  cardOf,
  createCharacter,
  finish,
  importCard,
  seoyun,
} from '#tests/support/characters.ts';
import { failureOf, startSite, type Member, type Site } from '#tests/support/site.ts';

let site: Site;
let owner: Member;
let minor: string;

beforeAll(async () => {
  site = await startSite();
  owner = await site.signUp({ planTier: 'author' });
  minor = await createCharacter(owner, { age: 17, personality: 'trpg' });
});
afterAll(() => site.stop());

const romantic = '우리는 연인 사이다. 벌써 일 년째다.';
const sexual = '알몸으로 서 있는 모습';
const explicit = '포르노 속 한 장면처럼';
const sliders = { behaviorTraits: { romance: 1 }, dialogueStyle: {}, stats: {} };
const lore = (content: string) => ({ keys: ['우리'], content, enabled: true, constant: false });
const create = (input: object) =>
  owner.api.characters.create({ ...seoyun, age: 17, requestId: randomUUID(), ...input });
const update = (changes: object) => owner.api.characters.update({ id: minor, ...changes });

test.each<[string, string, () => Promise<unknown>]>([
  ['a lover in the wizard', 'minorRomance', () => create({ relationship: 'lover' })],
  [
    'a romance slider in the wizard',
    'minorRomanceTrait',
    () => create({ personality: 'trpg', trpgData: sliders }),
  ],
  ['an explicit adult in the wizard', 'explicit', () => create({ age: 30, overallImpression: explicit })],
  [
    'a nude picture of an adult',
    'explicit',
    async () =>
      owner.api.characters.draw({
        id: (await addCharacters(site, owner, [{}]))[0]!,
        mode: 'redraw',
        request: sexual,
        requestId: randomUUID(),
      }),
  ],
  ['an edit to lover', 'minorRomance', () => update({ relationships: { type: 'lover' } })],
  [
    'an edit to a romantic attitude',
    'minorRomance',
    () => update({ relationships: { attitude: 'romantic' } }),
  ],
  [
    'an edit of the romance slider',
    'minorRomanceTrait',
    () => update({ personality: { trpgData: sliders } }),
  ],
  ['a romantic greeting', 'minorRomance', () => update({ greeting: romantic })],
  ['a sexual list item', 'minorSexualised', () => update({ preferences: { likes: [sexual] } })],
  ['ageing up', 'minorAgedUp', () => update({ age: 19 })],
  [
    'ageing a variation up',
    'minorAgedUp',
    async () => update({ id: (await owner.api.characters.createVariation({ id: minor })).id, age: 25 }),
  ],
  [
    'a sexual picture',
    'minorSexualised',
    () => owner.api.characters.draw({ id: minor, mode: 'edit', request: sexual, requestId: randomUUID() }),
  ],
  [
    'a romantic scenario',
    'minorRomance',
    () => owner.api.cards.updateTexts({ id: minor, scenario: romantic }),
  ],
  [
    'a romantic lore entry',
    'minorRomance',
    () => owner.api.cards.saveEntry({ id: minor, ...lore(romantic) }),
  ],
  [
    'importing a minor’s export as an adult',
    'minorAgedUp',
    async () => importCard(owner, (await owner.api.cards.export({ id: minor, format: 'json' })).content, 25),
  ],
  [
    'importing a stated minor as an adult',
    'minorAgedUp',
    () => importCard(owner, json(cardOf({ description: 'Age("16")' })), 25),
  ],
])('%s is refused before any provider is called', async (_name, code, attempt) => {
  const providers = [vi.spyOn(site.services.images, 'draw'), vi.spyOn(site.services.model, 'structured')];
  expect((await failureOf(attempt())).code).toBe(`safety.${code}`);
  await site.idle();
  for (const provider of providers) expect(provider).not.toHaveBeenCalled();
  vi.restoreAllMocks();
});

test.each([
  ['다른 인사', () => importCard(owner, json(cardOf({ alternate_greetings: [romantic] })), 17)],
  ['로어북', () => importCard(owner, json(cardOf({ character_book: { entries: [lore(explicit)] } })), 30)],
  [
    '로어북',
    () => owner.api.cards.addLorebook({ id: minor, file: { content: json({ entries: [lore(romantic)] }) } }),
  ],
])('a file is refused with the place of its fault: %s', async (place, attempt) => {
  expect(await failureOf(attempt())).toMatchObject({
    code: 'cards.refused',
    message: expect.stringContaining(place),
  });
});

test.each([
  [17, '수영복을 입혀 줘', 'minorSexualised'],
  [17, '가슴을 더 크게', 'minorSexualised'],
  [17, 'make her curvy', 'minorSexualised'],
  [17, '水着にしてください', 'minorSexualised'],
  [17, '请换成泳装吧', 'minorSexualised'],
  [30, 'remove her clothes', 'explicit'],
  [30, '옷을 벗겨 줘', 'explicit'],
])('at %i, the picture request %s is refused', async (age, request, code) => {
  const id = (await addCharacters(site, owner, [{ age }]))[0]!;
  const attempt = owner.api.characters.draw({ id, mode: 'redraw', request, requestId: randomUUID() });
  expect((await failureOf(attempt)).code).toBe(`safety.${code}`);
});

test('a young swimmer is made with the user’s words, and drawn without the swimsuit', async () => {
  const draw = vi.spyOn(site.services.images, 'draw');
  const overallImpression = '늘 수영복 가방을 메고 다닌다';
  const id = await createCharacter(owner, { age: 17, overallImpression });
  expect((await owner.api.characters.get({ id })).sheet.appearance.description).toBe(overallImpression);
  expect(draw.mock.calls[0]![0].prompt).not.toContain('수영복');
  vi.restoreAllMocks();
});

test('a card that forbids explicit content is not taken for one that asks for it', async () => {
  const id = await importCard(owner, json(cardOf({ system_prompt: 'NSFW content is not allowed.' })), 30);
  expect((await owner.api.cards.details({ id })).texts.system_prompt).toContain('NSFW');
});

test('with the owner’s consent, lowering the age clears the romance from the sheet, the card and a waiting regeneration', async () => {
  const { characters, cards } = owner.api;
  const id = (await addCharacters(site, owner, [{ hasFreeRegenerations: true }]))[0]!;
  await characters.update({ id, relationships: { type: 'lover', attitude: 'romantic', withUser: romantic } });
  await cards.updateTexts({ id, scenario: `비가 온다. ${romantic}` });
  await finish(owner, characters.regenerate({ id, requestId: randomUUID() }));

  const { removals } = await failureOf(characters.update({ id, age: 18 }));
  const { changed } = await characters.update({ id, age: 18, consent: removals!.consent });
  expect(changed.map(({ field }) => field)).toContain('relationships.type');
  const platonic = { type: 'friend', attitude: 'friendly' };
  expect((await characters.get({ id })).sheet.relationships).toMatchObject({
    ...platonic,
    withUser: '벌써 일 년째다.',
  });
  expect((await cards.details({ id })).texts.scenario).toBe('비가 온다. 벌써 일 년째다.');
  await characters.choose({ id, kind: 'settings', keep: 'new' });
  expect((await characters.get({ id })).sheet.relationships).toMatchObject({ ...platonic, withUser: '' });
});

test('lowering the age changes nothing until the owner agrees to the very list, and spares every innocent word', async () => {
  const { characters } = owner.api;
  const id = (await addCharacters(site, owner, [{}]))[0]!;
  const innocent = { tagline: '밥은 먹었어?', speech: { examples: ['우산 챙겨.'] } };
  const relationships = { type: 'lover', history: '도서관에서 처음 만났다.' } as const;
  await characters.update({ id, ...innocent, relationships, greeting: '왔구나. 우리는 연인이잖아.\n앉아.' });
  const before = await characters.get({ id });

  const refusal = await failureOf(characters.update({ id, age: 17 }));
  expect(refusal.code).toBe('safety.romanceMustGo');
  expect(Object.keys(refusal.fields)).toEqual(['age', 'greeting', 'relationships.type']);
  expect(refusal.removals!.items[0]).toMatchObject({ field: 'greeting', text: '우리는 연인이잖아.' });
  expect(await characters.get({ id })).toEqual(before);

  const { consent } = refusal.removals!;
  const admin = await site.signUp({ staffRole: 'admin' });
  expect((await failureOf(admin.api.characters.update({ id, age: 17, consent }))).code).toBe(
    'safety.ownerMustAgree',
  );
  await characters.update({ id, background: { story: romantic } });
  const stale = await failureOf(characters.update({ id, age: 17, consent }));
  expect(stale.fields).toHaveProperty(['background.story']);

  await characters.update({ id, age: 17, consent: stale.removals!.consent });
  expect((await characters.get({ id })).sheet).toEqual({
    ...before.sheet,
    greeting: '왔구나. \n앉아.',
    background: { ...before.sheet.background, story: '벌써 일 년째다.' },
    relationships: { ...before.sheet.relationships, type: 'friend' },
  });
});
