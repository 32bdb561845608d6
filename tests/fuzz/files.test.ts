import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { unzipSync } from 'fflate';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { cardSchema } from '#domain/characters/cards/card.ts';
import { renderText } from '#domain/characters/cards/render.ts';
import { episodeDocument } from '#domain/novels/document-schema.ts';
import { statedIn } from '#server/features/characters/cards/stated.ts';
import { fireLore } from '#server/features/chat/prompt/lore/fire.ts';
import { readCard, readLorebook } from '#server/formats/cards/read.ts';
import { writeDocx, writeEpub, writeTxt } from '#server/formats/manuscripts/index.ts';
import { byafParts, caseFile } from '#tests/characters/cards/support.ts';
import { book, loadImage } from '#tests/formats/book.ts';
import { base64, chunk, episodesOf, json, png, refusal, zip } from '#tests/formats/support.ts';
import { runs, seed } from './settings.ts';

const settings = { seed, numRuns: 200 * runs };
const edit = fc.record({
  at: fc.noBias(fc.nat()),
  remove: fc.constantFrom(0, 1, 1, 1, 4, 40),
  insert: fc.uint8Array({ maxLength: 2 }),
  isAscii: fc.boolean(),
});
const edits = fc.array(edit, { minLength: 1, maxLength: 3 });

function mutate(
  file: Uint8Array,
  changes: { at: number; remove: number; insert: Uint8Array; isAscii: boolean }[],
) {
  return changes.reduce((bytes, { at, remove, insert, isAscii }) => {
    const place = at % (bytes.length + 1);
    return Buffer.concat([
      bytes.subarray(0, place),
      insert.map((byte) => (isAscii ? byte % 128 : byte)),
      bytes.subarray(place + remove),
    ]);
  }, Buffer.from(file));
}

const lore = { entries: [{ keys: ['검'], content: '성검' }] };
const card = {
  spec: 'chara_card_v3',
  data: { name: '서윤', character_book: lore, assets: [{ type: 'icon', uri: 'embeded://a.png' }] },
};
const markdown = '# 책\n\n## 1화\n**가** _나_ [다](#a) <u>라</u>\n> 마\n\n제2화\n---\n바';

const checkCard = (file: Buffer) =>
  refusal(async () => [cardSchema.parse((await readCard(file)).card), await readLorebook(file)]);
const setting = { seed: '', turn: 2, char: '서윤', user: '지우' };
const checkCharacter = (file: Buffer) =>
  refusal(async () => statedIn(cardSchema.parse((await readCard(file)).card)));
const checkLorebook = (file: Buffer) =>
  refusal(async () => fireLore(await readLorebook(file), { recent: ['경찰서의 검'], setting }));
const checkManuscript = (file: Buffer) =>
  refusal(async () => (await episodesOf(file)).map(({ document }) => episodeDocument.parse(document)));

const samples = [
  ['JSON', checkCard, json(card)],
  ['PNG', checkCard, png({ after: [chunk('tEXt', 'chara\0', base64(card))] })],
  ['PNG with zTXt', checkCard, png({ after: [chunk('zTXt', 'chara\0\0', deflateSync(base64(card)))] })],
  ['CHARX', checkCard, zip({ 'card.json': json(card), 'a.png': png() })],
  ['BYAF', checkCard, zip(byafParts)],
  ...['textgen.yaml', 'agnai.json', 'lore-logic.json'].map(
    (name) => [name, checkCharacter, caseFile(name)] as const,
  ),
  ...['novelai.lorebook', 'agnai-lorebook.json', 'risu-lorebook.json'].map(
    (name) => [name, checkLorebook, caseFile(name)] as const,
  ),
  ['TXT', checkManuscript, writeTxt(book)],
  [
    'Numbered TXT',
    checkManuscript,
    readFileSync(new URL('../formats/manuscripts/angle-parts.txt', import.meta.url)),
  ],
  ['Markdown', checkManuscript, Buffer.from(markdown)],
  ['CP949', checkManuscript, iconv.encode(markdown, 'cp949')],
  ['UTF-16', checkManuscript, iconv.encode(markdown, 'utf-16le')],
  ['DOCX', checkManuscript, await writeDocx(book, loadImage)],
  ['EPUB', checkManuscript, await writeEpub({ ...book, cover: null }, loadImage)],
  [
    'HWPX',
    checkManuscript,
    zip({
      'Contents/section0.xml':
        '<hs:sec><hp:p><hp:run><hp:t>1화<hp:lineBreak/>가</hp:t><hp:pic><hc:img binaryItemIDRef="a"/></hp:pic></hp:run></hp:p></hs:sec>',
      'Contents/content.hpf': '<opf:item id="a" href="a.png"/>',
      'a.png': png(),
    }),
  ],
] as const;

// `refusal` lets every error through but an AppError, and a result must pass its own schema.
test.each(samples)('a damaged %s gives a valid result or a named cause', async (_name, check, file) => {
  expect(await check(file)).toBeUndefined();
  await fc.assert(
    fc.asyncProperty(edits, async (changes) => void (await check(mutate(file, changes)))),
    settings,
  );
});

test.each(samples.filter(([, , file]) => file.toString('latin1', 0, 2) === 'PK'))(
  'so does a sound %s with a damaged part',
  async (_name, check, file) => {
    const parts = unzipSync(file);
    const names = fc.constantFrom(...Object.keys(parts));
    await fc.assert(
      fc.asyncProperty(
        names,
        edits,
        async (name, changes) => void (await check(zip({ ...parts, [name]: mutate(parts[name], changes) }))),
      ),
      settings,
    );
  },
);

test('so does a card with any value in any field', async () => {
  const fields = [
    'name',
    'tags',
    'alternate_greetings',
    'character_book',
    'assets',
    'extensions',
    'entries',
    'keys',
    'position',
    'id',
    'data',
    'spec',
    ...[
      'persona',
      'insert',
      'greeting',
      'characterBook',
      'keywords',
      'contextConfig',
      'group',
      'sticky',
      'depth',
    ],
  ];
  const values = fc.dictionary(fc.constantFrom(...fields), fc.jsonValue({ maxDepth: 2 }), { maxKeys: 2 });
  const property = fc.asyncProperty(values, values, async (data, entry) => {
    await checkCard(json({ ...card, data: { ...card.data, character_book: { entries: [entry] }, ...data } }));
    await checkCard(json({ ...card, ...data }));
    await checkCharacter(json({ name: '서윤', scenario: '밤', ...data }));
    await checkLorebook(json({ entries: [{ key: '검', content: '성검', ...entry }] }));
  });
  await fc.assert(property, settings);
});

test("any mix of a card's markup is rendered, with no macro left open", () => {
  const pieces =
    '{{|}}|{{|}}|random:|roll:|//|char|::|,|<|>|<b>|</b>|<!--|<style>|&lt;|@@depth|\n|나이: |3|(|가'.split(
      '|',
    );
  const property = fc.property(
    fc.array(fc.constantFrom(...pieces), { maxLength: 40, size: 'max' }),
    (parts) => {
      const description = parts.join('');
      expect(renderText(description, setting)).not.toContain('{{');
      expect(statedIn(cardSchema.parse({ data: { name: '서윤', description } })).age ?? 1).toBeGreaterThan(0);
    },
  );
  fc.assert(property, settings);
});
