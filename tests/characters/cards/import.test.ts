import { eq } from 'drizzle-orm';
import { unzipSync } from 'fflate';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { characters } from '#db/schema/characters/characters.ts';
import { readOriginal } from '#server/features/base/images/store.ts';
import { readCard } from '#server/formats/cards/read.ts';
import { AppError } from '#server/platform/errors.ts';
import { json, zip } from '#tests/formats/support.ts';
import { cardOf, createCharacter, importCard, picture } from '#tests/support/characters.ts';
import { downloadData, leave } from '#tests/support/privacy.ts';
import { failureOf, startSite, type Member, type Site } from '#tests/support/site.ts';
import { caseFile } from './support.ts';

let site: Site;
let owner: Member;
beforeAll(async () => {
  site = await startSite();
  owner = await site.signUp({ staffRole: 'admin', planTier: 'author' });
});
afterAll(() => site.stop());

const exported = async (id: string, format: 'png' | 'json' | 'charx' | 'sheet') =>
  Buffer.from((await owner.api.cards.export({ id, format })).content, 'base64');
const get = (id: string) => owner.api.characters.get({ id });

test('an import is free and private, needs an age, and has no free regenerations', async () => {
  const { id: stagedId } = await owner.api.cards.stage({
    file: { content: json(cardOf({ description: '12살 때 서울에 왔다. Page: 3' })) },
  });
  expect((await failureOf(owner.api.cards.import({ id: stagedId }))).code).toBe('cards.ageRequired');
  const { id } = await owner.api.cards.import({ id: stagedId, age: 33 });
  expect((await failureOf(owner.api.cards.import({ id: stagedId, age: 33 }))).code).toBe('cards.notStaged');
  expect(await get(id)).toMatchObject({
    name: '은단',
    age: 33,
    isPublic: false,
    personality: 'custom',
    traits: ['타로'],
    locale: 'ko',
  });
  expect((await owner.api.characters.workshop({ id })).quotes.settings.asset).toBe('cash');
  expect(await owner.cash()).toBe(1000);
});

test.each(['png', 'json', 'charx'] as const)(
  'a card comes back whole from a %s round trip, unknown and overlong fields too',
  async (format) => {
    const description = '긴 이야기. '.repeat(2000);
    const file = json({
      ...cardOf({ description, mood: { rain: true }, extensions: { other: [1] } }),
      editor: 'x',
    });
    const id = await importCard(owner, await exported(await importCard(owner, file, 33), format));
    const { card } = await readCard(await exported(id, format));
    expect(card.data.extensions.inyeon).toMatchObject({ age: 33 });
    delete card.data.extensions.inyeon;
    expect(card).toEqual((await readCard(file)).card);
  },
);

test('our own character keeps its sheet, unless another app edited a field', async () => {
  const id = await createCharacter(owner, { personality: 'trpg', trpgData: { stats: { charm: 90 } } });
  const { name, age, gender, sheet } = await get(id);
  for (const format of ['png', 'json', 'sheet'] as const)
    expect(await get(await importCard(owner, await exported(id, format)))).toMatchObject({
      name,
      age,
      gender,
      sheet,
    });

  const { card } = await readCard(await exported(id, 'json'));
  expect(card.data.description).toContain(sheet.appearance.details.hairColor);
  card.data.first_mes = '다른 앱에서 고친 인사';
  expect((await get(await importCard(owner, json(card)))).sheet).toEqual({
    ...sheet,
    greeting: '다른 앱에서 고친 인사',
  });
});

test('a CHARX brings its portrait, and its stated age and gender', async () => {
  const card = cardOf({
    description: '**나이**: ２８\n성별: 남성',
    assets: [{ type: 'icon', name: 'main', uri: 'embeded://a.png', ext: 'png' }],
  });
  const id = await importCard(owner, zip({ 'card.json': json(card), 'a.png': await picture() }));
  expect(await get(id)).toMatchObject({
    age: 28,
    gender: 'male',
    portrait: expect.any(String),
    isAiPortrait: false,
  });
});

test.each([
  1700000000000,
  1700000000,
  '2023-11-14T22:13:20Z',
  { seconds: 1700000000 },
  { _seconds: 1700000000 },
])('an older flat export is read, made at %j', async (createdAt) => {
  const trpgData = {
    behavior: { 리더십: 2 },
    dialogue: { Politeness: -9 },
    ability: { 신체능력: '80', 魅力: 10 },
  };
  const file = json({
    name: '무진',
    age: '34세',
    gender: '남성',
    createdAt,
    background: '국밥을 판다.',
    personality: { primary: 'trpg', traits: '여유, 허풍', trpgData },
  });
  expect(await get(await importCard(owner, file))).toMatchObject({
    age: 34,
    gender: 'male',
    createdAt: '2023-11-14T22:13:20.000Z',
    traits: ['여유', '허풍'],
    sheet: {
      background: { story: '국밥을 판다.' },
      personality: {
        trpgData: {
          behaviorTraits: { leadership: 2, trust: 0 },
          dialogueStyle: { politeness: -3 },
          stats: { physicalAbility: 80, charm: 10, culture: 50 },
        },
      },
    },
  });
});

test('an age of 1,200 is not read as 1, so the importer may give an adult’s', async () => {
  const id = await importCard(owner, json(cardOf({ description: 'Age: 1,200' })), 200);
  expect((await get(id)).age).toBe(200);
});

test('an impossible date, or an object in place of a text or a figure, is left out', async () => {
  const inyeon = { createdAt: '0000-01-01T00:00:00Z' };
  const dated = await get(await importCard(owner, json(cardOf({ extensions: { inyeon } })), 30));
  expect(Date.parse(dated.createdAt)).toBeGreaterThan(0);

  const odd = { toString: 1 };
  const personality = { primary: 'trpg', traits: ['여유', odd], trpgData: { stats: { charm: odd } } };
  expect(
    (await get(await importCard(owner, json({ name: '무진', personality }), 30))).sheet.personality,
  ).toMatchObject({
    traits: ['여유'],
    trpgData: { stats: { charm: 50 } },
  });
});

test('a flat card is never read as the admin’s export, which would drop its texts', async () => {
  const content = json({ name: '무진', first_mes: '왔나.', personality: { mood: '여유' } });
  expect((await failureOf(owner.api.cards.stage({ file: { content } }))).code).toBe('files.fieldInvalid');
});

test('a bad file is named for what it is', async () => {
  const png = await exported(await importCard(owner, json(cardOf()), 30), 'png');
  const files = {
    'files.pngTruncated': png.subarray(0, -40),
    'files.pictureHasNoCard': await picture(),
    'files.notACard': Buffer.from('shopping list'),
    'files.cardTextTooLarge': json(cardOf({ description: 'a'.repeat(2_200_000) })),
    'files.empty': Buffer.alloc(0),
  };
  for (const [code, content] of Object.entries(files))
    expect((await failureOf(owner.api.cards.stage({ file: { name: 'card.png', content } }))).code).toBe(code);
});

test('editing a lore entry keeps its other fields, and a stale edit is refused', async () => {
  const { details, saveEntry, removeEntry } = owner.api.cards;
  const id = await importCard(owner, json(cardOf()), 30);
  const entry = (await details({ id })).entries[0]!;
  await saveEntry({ id, ...entry, content: '새 내용' });
  expect((await readCard(await exported(id, 'json'))).card.data.character_book?.entries).toMatchObject([
    { content: '새 내용', priority: 7, colour: 'red' },
  ]);
  expect((await failureOf(removeEntry({ id, ref: entry.ref }))).code).toBe('cards.entryChanged');
});

test("the suggested age is the character's own, with its phrase, and only that binds the minors' rule", async () => {
  const { stage, import: confirm } = owner.api.cards;
  const staged = (content: Buffer) => stage({ file: { content } });
  const brother = await staged(caseFile('sisters-age.json'));
  expect(brother).toMatchObject({ age: 32, agePhrase: '32세' });
  expect((await get(await confirm({ id: brother.id, age: 33 }).then(({ id }) => id))).age).toBe(33);
  expect(await staged(caseFile('ancient.json'))).toMatchObject({ age: 200, agePhrase: '나이: 3천 살' });
  expect(
    (await get(await importCard(owner, json(cardOf({ description: '딸(나이: 7)이 있다.' })), 35))).age,
  ).toBe(35);

  const { id } = await staged(json(cardOf({ description: '나이: 16' })));
  expect((await failureOf(confirm({ id, age: 25 }))).code).toBe('safety.minorAgedUp');
  expect((await get((await confirm({ id, age: 17 })).id)).age).toBe(17);
});

test("a minor's note, and words that markup hides, are held to the rules", async () => {
  const lover = '우리는 연인 사이다.';
  for (const data of [
    { extensions: { depth_prompt: { prompt: lover } } },
    { scenario: '우리는 연<b></b>인 사이다.' },
  ])
    expect((await failureOf(importCard(owner, json(cardOf(data)), 16))).code).toBe('cards.refused');
});

test('no portrait stays none, and a portrait keeps its AI label', async () => {
  const bare = await importCard(owner, json(cardOf()), 30);
  expect((await get(await importCard(owner, await exported(bare, 'png')))).portrait).toBeNull();
  const drawn = await createCharacter(owner);
  for (const format of ['png', 'charx'] as const) {
    const once = await importCard(owner, await exported(drawn, format));
    expect((await get(await importCard(owner, await exported(once, format)))).isAiPortrait).toBe(true);
  }
});

test("edited traits are the exported tags, and another app's tags come back as traits", async () => {
  const id = await importCard(owner, json(cardOf()), 30);
  await owner.api.characters.update({ id, personality: { traits: ['차분', '예리'] } });
  const { card } = await readCard(await exported(id, 'json'));
  expect(card.data.tags).toEqual(['차분', '예리']);
  card.data.tags = ['느긋'];
  expect((await get(await importCard(owner, json(card)))).traits).toEqual(['느긋']);
});

test("a CHARX's other files come back in an export and in the member's data, and go with the account", async () => {
  const member = await site.signUp();
  const assets = [
    { type: 'icon', name: 'main', uri: 'embeded://face.png', ext: 'png' },
    { type: 'other', name: '노래', uri: 'embeded://assets/노래.mp3', ext: 'mp3' },
  ];
  const others = { 'assets/노래.mp3': Buffer.from('la la'), 'module.risum': Buffer.from([0, 1, 2]) };
  const file = zip({ 'card.json': json(cardOf({ assets })), 'face.png': await picture(), ...others });
  const { id } = await member.api.characters.createVariation({ id: await importCard(member, file, 30) });
  const charx = Buffer.from((await member.api.cards.export({ id, format: 'charx' })).content, 'base64');
  for (const [path, content] of Object.entries(others))
    expect(Buffer.from(unzipSync(charx)[path]!)).toEqual(content);
  expect(await readCard(charx)).toMatchObject({ image: expect.any(Buffer), card: { data: { assets } } });

  const [row] = await site.db.select().from(characters).where(eq(characters.id, id));
  const hash = row!.assetsHash!;
  const kept = (await downloadData(member))[`characters/card-assets/${hash}.zip`]!;
  expect(Object.keys(unzipSync(kept))).toEqual(Object.keys(others));
  await leave(member);
  await site.idle();
  expect(await readOriginal(site.services, hash)).toBeUndefined();
});

test('a long card is judged in a worker thread, by the same rules', async () => {
  const run = vi.spyOn(site.services.workers, 'run');
  onTestFinished(() => run.mockRestore());
  const long = '<div <b 비가 왔다. '.repeat(3000);
  const scenario = `${long}\n그녀는 섹시했다.`;
  const card = cardOf({ scenario });
  const staged = await owner.api.cards.stage({ file: { content: json(card) } });
  expect((await failureOf(owner.api.cards.import({ id: staged.id, age: 15 }))).code).toBe('cards.refused');
  const { id } = await owner.api.cards.import({ id: staged.id, age: 25 });

  const { removals } = await failureOf(owner.api.characters.update({ id, age: 15 }));
  expect(removals?.items).toMatchObject([{ field: 'card.scenario', text: '그녀는 섹시했다.' }]);
  await owner.api.characters.update({ id, age: 15, consent: removals!.consent });
  const texts = { scenario, mes_example: '그녀는 섹시했다.' };
  const { fields } = await failureOf(owner.api.cards.updateTexts({ id, ...texts }));
  expect(Object.keys(fields).sort()).toEqual(['mes_example', 'scenario']);
  expect(run.mock.calls.map(([task]) => task).join()).toBe(
    'readCharacterFile,judgeFields,judgeFields,cleanCard,cleanCard,judgeFields',
  );
});

test('a card is not read for someone who has left', async () => {
  const { api } = site.visitor({
    signal: AbortSignal.abort(new AppError('server.abandoned')),
    cookie: (name) => owner.cookies.get(name),
  });
  const before = await owner.api.cards.staged();
  const file = { content: json(cardOf({ description: '사서' })) };
  expect((await failureOf(api.cards.stage({ file }))).code).toBe('server.abandoned');
  expect(await owner.api.cards.staged()).toEqual(before);
});
