import { deflateSync } from 'node:zlib';
import iconv from 'iconv-lite';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { cardSchema } from '#domain/characters/cards/card.ts';
import { readCard, readLorebook } from '#server/formats/cards/read.ts';
import { writeCardJson, writeCardPng } from '#server/formats/cards/write.ts';
import { byafParts, caseFile } from '#tests/characters/cards/support.ts';
import { base64, chunk, declareSize, json, png, refusal, zip } from './support.ts';

const data = { name: '서윤 🌙', description: '{{char}}는 사서다.', first_mes: '어서 와.' };
const v2 = { spec: 'chara_card_v2', spec_version: '2.0', data };
const v3 = (more = {}) => ({ spec: 'chara_card_v3', data: { ...data, ...more } });
const other = base64(v3({ name: '다른 사람' }));
const icon = (uri: string) => v3({ assets: [{ type: 'icon', name: 'main', uri, ext: 'png' }] });
const picture = (format: 'jpeg' | 'webp' | 'gif') => sharp(png()).toFormat(format).toBuffer();
const jpeg = await picture('jpeg');

describe('reading', () => {
  const expected = {
    spec: 'chara_card_v3',
    spec_version: '3.0',
    data: {
      ...data,
      ...{ personality: '', scenario: '', mes_example: '', system_prompt: '', post_history_instructions: '' },
      ...{ creator: '', creator_notes: '', character_version: '', extensions: {} },
      ...{ alternate_greetings: [], group_only_greetings: [], tags: [] },
    },
  };

  test.each(
    Object.entries({
      V1: json(data),
      V2: json(v2),
      V3: json(v3()),
      'V2 with stale V1 copies': json({ ...v2, name: '옛 이름', first_mes: '' }),
      'a code fence': Buffer.from(['```json', JSON.stringify(v2), '```', ''].join('\n')),
      'a name in two lines': json(v3({ name: '서윤\n🌙' })),
      'a BOM': Buffer.from(`\uFEFF${JSON.stringify(v2)}`),
      'UTF-16': iconv.encode(JSON.stringify(v2), 'utf-16le', { addBOM: true }),
      NFD: Buffer.from(JSON.stringify(v2).normalize('NFD')),
      nulls: json(
        v3({
          character_book: null,
          scenario: null,
          tags: null,
          extensions: null,
          nickname: null,
          assets: null,
        }),
      ),
      'a chunk before the pixels': png({ before: [chunk('tEXt', 'chara\0', base64(v2))] }),
      'V3 in chara, after the pixels': png({ after: [chunk('tEXt', 'Chara\0', base64(v3()))] }),
      zTXt: png({ after: [chunk('zTXt', 'chara\0\0', deflateSync(base64(v2)))] }),
      iTXt: png({ after: [chunk('iTXt', 'CCV3\0\0\0ko\0카드\0', base64(v3()))] }),
      'compressed iTXt': png({ after: [chunk('iTXt', 'chara\0\x01\0\0\0', deflateSync(base64(v2)))] }),
      'no base64': png({ after: [chunk('iTXt', 'chara\0\0\0\0\0', json(v2))] }),
      'ccv3 over chara': png({
        after: [chunk('tEXt', 'ccv3\0', base64(v3())), chunk('tEXt', 'chara\0', other)],
      }),
      'chara beside a broken ccv3': png({
        after: [chunk('tEXt', 'ccv3\0???'), chunk('tEXt', 'chara\0', base64(v2))],
      }),
      CHARX: zip({ 'card.json': json(v3()) }),
      'CHARX after a JPEG': Buffer.concat([jpeg, zip({ 'card.json': json(v3()) })]),
    }),
  )('%s', async (_name, file) => {
    expect((await readCard(file)).card).toStrictEqual(expected);
  });

  test('bends the types that editors bend', async () => {
    const entries = [
      { keys: '서울, 한양', content: null, insertion_order: '', priority: '', position: '', id: '' },
    ];
    const book = { scan_depth: '', token_budget: '512', entries };
    const { card } = await readCard(
      json(
        v3({
          alternate_greetings: '안녕, 또 왔네',
          tags: '로맨스， 현대',
          character_version: 2,
          character_book: book,
        }),
      ),
    );
    expect(card.data).toMatchObject({
      alternate_greetings: ['안녕, 또 왔네'],
      tags: ['로맨스', '현대'],
      character_version: '2',
    });
    expect(card.data.character_book).toStrictEqual({
      token_budget: 512,
      extensions: {},
      entries: [
        {
          keys: ['서울', '한양'],
          secondary_keys: [],
          content: '',
          enabled: true,
          constant: false,
          selective: false,
          use_regex: false,
          insertion_order: 100,
          extensions: {},
        },
      ],
    });
  });

  test('leaves nothing that a JSON column refuses', async () => {
    const { card } = await readCard(
      Buffer.from('{"name":"a\\u0000b","first_mes":"\\ud800","x":{"__proto__":{"a":1},"k\\u0000":1}}'),
    );
    expect(card.data).toMatchObject({ name: 'ab', first_mes: '\uFFFD' });
    expect(JSON.stringify(card.data.x)).toBe('{"k":1}');
  });

  test('finds the portrait, and never a remote one', async () => {
    expect((await readCard(png({ after: [chunk('tEXt', 'chara\0', base64(v2))] }))).image).toEqual(png());
    expect((await readCard(json(icon(`data:image/png;base64,${png().toString('base64')}`)))).image).toEqual(
      png(),
    );
    expect((await readCard(json(icon('https://example.com/a.png')))).image).toBeUndefined();
    for (const image of [png(), jpeg, await picture('webp'), await picture('gif')]) {
      expect(
        (await readCard(zip({ 'card.json': json(icon('embeded://a/얼굴.png')), 'a/얼굴.png': image }))).image,
      ).toEqual(image);
    }
  });
});

test('unknown fields survive a round trip at every level, and old chunks do not', async () => {
  const book = { mine: 3, entries: [{ keys: ['검'], content: '성검', mine: 4, extensions: { mine: 5 } }] };
  const source = {
    ...v3({ mine: 2, character_book: book, extensions: { inyeon: { age: 24 } } }),
    mine: [1, null],
  };
  const { card } = await readCard(json(source));
  expect(card).toMatchObject(source);
  expect(cardSchema.parse(card)).toEqual(card);

  const written = writeCardPng(card, png({ before: [chunk('zTXt', 'CCV3\0\0', deflateSync(other))] }));
  expect((await readCard(written)).card).toStrictEqual(card);
  expect((await readCard(writeCardJson(card))).card).toStrictEqual(card);
  const keywords = [...written.toString('latin1').matchAll(/(chara|ccv3)\0/gi)].map(([, keyword]) => keyword);
  expect(keywords).toEqual(['chara', 'ccv3']);
  expect([...(await sharp(written).greyscale().raw().toBuffer())]).toEqual([128]);
  expect(written.includes(base64({ ...card, spec: 'chara_card_v2', spec_version: '2.0' }))).toBe(true);
});

test("reads SillyTavern's lorebooks, V3's, and the one in a card", async () => {
  const entry = {
    uid: 0,
    key: ['서울'],
    keysecondary: ['밤'],
    content: '수도',
    order: 7,
    disable: true,
    selective: true,
    position: 4,
    depth: 2,
  };
  const book = await readLorebook(json({ entries: { 0: entry } }));
  expect(book.entries).toMatchObject([
    {
      id: 0,
      keys: ['서울'],
      secondary_keys: ['밤'],
      insertion_order: 7,
      enabled: false,
      selective: true,
      extensions: { position: 4, depth: 2 },
    },
  ]);
  expect(await readLorebook(json({ spec: 'lorebook_v3', data: book }))).toStrictEqual(book);
  expect(await readLorebook(json(v3({ character_book: book })))).toStrictEqual(book);
  expect(await refusal(() => readLorebook(json(v2)))).toBe('files.notALorebook');
});

const dohyeon = { name: '도현', description: '말수가 적은 형사.', first_mes: '앉아.' };

test.each(['textgen.yaml', 'agnai.json', 'first-message.json'])('reads %s', async (name) => {
  expect(await readCard(caseFile(name))).toMatchObject({ card: { data: dohyeon }, unused: [] });
});

test("reads all of Agnai's character", async () => {
  const file = json({
    ...{ kind: 'character', name: '도현', description: '메모', sampleChat: '예시', systemPrompt: '지침' },
    persona: { kind: 'wpp', attributes: { 직업: ['형사'], 성격: ['과묵', '꼼꼼'] } },
    insert: { depth: 2, prompt: '노트' },
    characterBook: JSON.parse(caseFile('agnai-lorebook.json').toString()),
  });
  expect((await readCard(file)).card.data).toMatchObject({
    ...{
      description: '직업: 형사\n성격: 과묵, 꼼꼼',
      creator_notes: '메모',
      mes_example: '예시',
      system_prompt: '지침',
    },
    extensions: { depth_prompt: { depth: 2, prompt: '노트' } },
    character_book: { entries: [{ keys: ['경찰서'] }] },
  });
});

test('reads a Backyard archive, and says what it leaves', async () => {
  expect(await readCard(zip(byafParts))).toMatchObject({
    image: png(),
    card: {
      data: {
        ...dohyeon,
        scenario: '{{user}}는 취조실에 있다.',
        mes_example: '<START>\n{{char}}: 본론만.',
        alternate_greetings: ['왔나.'],
        character_book: { entries: [{ keys: ['경찰서', '서장'], content: '{{char}}는 강가에서 일한다.' }] },
      },
    },
    unused: [{ kind: 'dropped', names: ['1.json: messages', '2.json: narrative'] }],
  });
});

test.each([
  ['textgen.yaml', readCard],
  ['agnai.json', readCard],
  ['lore-logic.json', readCard],
  ['novelai.lorebook', readLorebook],
  ['risu-lorebook.json', readLorebook],
])('%s reads the same with other line ends, a BOM or another encoding', async (name, read) => {
  const text = caseFile(name).toString();
  const files = [
    ...['\r\n', '\r'].map((end) => Buffer.from(text.replaceAll('\n', end))),
    ...['utf-8', 'utf-16le', 'utf-16be'].map((encoding) => iconv.encode(text, encoding, { addBOM: true })),
    iconv.encode(text, 'cp949'),
  ];
  for (const file of files) expect(await read(file)).toEqual(await read(caseFile(name)));
});

test('lists what chats will not use, and packs no path that leaves its folder', async () => {
  const card = v3({
    scenario: '{{getvar::a}}',
    extensions: { regex_scripts: [{ find: 'a' }], world: '', depth_prompt: { prompt: '가' } },
    character_book: {
      entries: [{ comment: '열쇠 없음', content: '@@instruct_depth 1\n가', vectorized: true }],
    },
    assets: [{ type: 'emotion', name: '웃음', uri: 'https://example.com/a.png' }],
  });
  const { unused } = await readCard(zip({ 'card.json': json(card), 'a.mp3': 'a', 'a/C:b': 'b' }));
  expect(Object.fromEntries(unused.map(({ kind, names }) => [kind, names]))).toEqual({
    field: ['regex_scripts', 'entries.vectorized'],
    entry: ['#1 열쇠 없음'],
    macro: ['{{getvar}}'],
    decorator: ['@@instruct_depth'],
    asset: ['a.mp3'],
    missing: ['웃음'],
    dropped: ['a/C:b'],
  });
});

test.each([{ entries: [] }, { entries: [{ words: ['검'], body: '성검' }] }])(
  'the lorebook %j is refused as empty',
  async (book) => {
    expect(await refusal(() => readLorebook(json(book)))).toBe('files.lorebookIsEmpty');
  },
);

const megabytes = (count: number) => Buffer.alloc(count * 2 ** 20, 'A');
const withCard = png({ after: [chunk('tEXt', 'chara\0', base64(v2))] });
const hugeJpeg = Buffer.from(jpeg);
hugeJpeg.writeUInt32BE(0x20002000, hugeJpeg.indexOf(Buffer.from([0xff, 0xc0])) + 5);

test.each([
  ['empty', Buffer.alloc(0)],
  ['tooLarge', megabytes(51)],
  ['notACard', Buffer.from('그냥 글')],
  ['notACard', json({ name: 'a-package', description: 'Not a person', version: '1.0.0' })],
  ['notACard', json([v2])],
  ['lorebookNotCard', json({ name: '세계', entries: {} })],
  ['jsonInvalidAt', json(v2).subarray(0, -1)],
  ['jsonInvalid', Buffer.from(`// 카드\n${json(v2)}`)],
  ['lorebookNotCard', caseFile('risu-lorebook.json')],
  ['cardIsEmpty', json({ name: '도현', scenario: '', biography: '형사' })],
  ['yamlInvalidAt', Buffer.from('name: a\ncontext: "b')],
  ['notACard', Buffer.from('name: CI\non: push')],
  ['tooComplex', Buffer.from('name: a\ncontext: &a [*a]')],
  ['cardHasNoName', json(v3({ name: ' ' }))],
  ['fieldInvalid', json(v3({ description: { a: 1 } }))],
  ['fieldTooMany', json(v3({ character_book: { entries: Array(5001).fill({}) } }))],
  ['tooComplex', Buffer.from(`{"a":${'['.repeat(100_000)}${']'.repeat(100_000)}}`)],
  ['pictureHasNoCard', png()],
  ['pictureHasNoCard', jpeg],
  ['pictureHasNoCard', await picture('webp')],
  ['pngTruncated', withCard.subarray(0, -20)],
  ['pngDamaged', Buffer.from(withCard).fill(9, 42, 44)],
  ['cardDamaged', png({ after: [chunk('tEXt', 'chara\0not base64')] })],
  ['pictureTooLarge', png({ side: 6400, after: [chunk('tEXt', 'chara\0', base64(v2))] })],
  ['pictureTooLarge', zip({ 'card.json': json(icon('embeded://a')), a: hugeJpeg })],
  ['cardTextTooLarge', json(v3({ description: megabytes(2).toString() }))],
  ['cardTextTooLarge', png({ after: [chunk('zTXt', 'chara\0\0', deflateSync(megabytes(20)))] })],
  ['cardTextTooLarge', zip({ 'card.json': megabytes(3) })],
  ['unpackedTooLarge', declareSize(zip({ a: 'a', 'card.json': json(v2) }), 201 * 2 ** 20)],
  ['archiveDamaged', declareSize(zip({ 'card.json': megabytes(3) }), 100)],
  ['archiveDamaged', zip({ 'card.json': json(v2) }).subarray(0, -30)],
  ['archiveHasNoCard', zip({ 'notes.txt': 'a' })],
])('refuses with %s (%#)', async (code, file) => {
  expect(await refusal(() => readCard(file))).toBe(`files.${code}`);
});
