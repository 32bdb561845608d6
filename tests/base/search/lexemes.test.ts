import { PGlite } from '@electric-sql/pglite';
import { disassemble } from 'es-hangul';
import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { indexTerms, searchQuery, unfinishedQuery } from '#domain/base/search/lexemes.ts';
import { completionsOf, splitOf, typedPattern } from '#domain/base/search/typing.ts';

const database = await PGlite.create();
afterAll(() => database.close());

async function finds(typed, text, options = {}) {
  const { rows } = await database.query('select array_to_tsvector($1::text[]) @@ $2::tsquery as found', [
    indexTerms(text, options),
    searchQuery(typed),
  ]);
  return rows[0].found;
}

test.each([
  ['서윤', '김서윤'],
  ['서윤이가', '서윤'],
  ['서윤', '서윤이는 웃었다'],
  ['마법사에게', '떠돌이 마법사'],
  ['검을', '전설의 검'],
  ['검', '전설의 검사'],
  ['학교 마법', '마법학교'],
  ['서윤'.normalize('NFD'), '서윤'],
  ['서윤', '서윤'.normalize('NFD')],
  ['ㅋㅋ', '웃겨ㅋㅋㅋ'],
  ['さくら', 'サクラ姫'],
  ['ｻｸﾗ', 'サクラ姫'],
  ['東京', '東京タワーの少女'],
  ['龙', '小龙女'],
  ['ＨＹＰ', 'Hypatia'],
  ['zoe', 'Zoë'],
  ["o'bri", 'O’Brien'],
  ['ai', 'AI비서'],
])('%j finds %j', async (typed, text) => {
  expect(await finds(typed, text)).toBe(true);
});

test.each([
  ['서윤', '윤서'],
  ['서윤', '서울의 윤'],
  ['검을', '검사'],
  ['사과', '사 년'],
  ['서윤 기사', '서윤'],
  ['patia', 'Hypatia'],
  ['京都', '東京'],
])('%j does not find %j', async (typed, text) => {
  expect(await finds(typed, text)).toBe(false);
});

test.each([
  ['ㅅㅇ', '서윤'],
  ['ㄱㅅㅇ', '김 서윤'],
  ['서ㅇ', '서윤'],
  ['마법학교', '마법 학교'],
])('%j finds %j only as a name', async (typed, text) => {
  expect(await finds(typed, text, { initials: true })).toBe(true);
  expect(await finds(typed, text)).toBe(false);
});

test.each([
  ['김하느', '김하늘', true],
  ['김한', '김하늘', true],
  ['달빛 우체구', '달빛 우체국', true],
  ['도서고', '도서관', true],
  ['통달', '통닭', true],
  ['기', '김하늘', true],
  ['김하누', '김하늘', false],
  ['김할', '김하늘', false],
  ['기하느', '김하늘', false],
])('%j, half typed, and %j: %s', async (typed, text, found) => {
  const { rows } = await database.query(
    'select array_to_tsvector($1::text[]) @@ $2::tsquery as indexed, $3 ~ $4 as scanned',
    [indexTerms(text, { initials: true }), unfinishedQuery(typed), text, typedPattern(typed)],
  );
  expect(rows).toEqual([{ indexed: found, scanned: found }]);
});

test('every syllable is completed and split by its keystrokes', () => {
  const all = Array.from({ length: 588 }, (_, index) => String.fromCharCode(0xac00 + index));
  for (const syllable of all) {
    const keys = disassemble(syllable);
    const longer = all.filter((other) => disassemble(other).startsWith(keys));
    expect(completionsOf(syllable)).toEqual(expect.arrayContaining(longer));
    expect(disassemble(splitOf(syllable)?.join('') ?? syllable)).toBe(keys);
  }
});

test('joined initials and a trailing romaji are unfinished too, and a pattern takes signs as they are', async () => {
  expect(unfinishedQuery('ㄳ')).toBe(searchQuery('ㄱㅅ'));
  expect(unfinishedQuery('さくｒ')).toBe(searchQuery('さく'));
  expect(unfinishedQuery('mina')).toBeUndefined();
  const signs = '\\^$.*+?()[]{}|-';
  const { rows } = await database.query("select $1 ~* $2 as own, 'a' ~* $2 as other", [
    signs,
    typedPattern(signs),
  ]);
  expect(rows).toEqual([{ own: true, other: false }]);
  expect('佐藤ゆき').toMatch(new RegExp(typedPattern('ユキ')));
});

test('there is no query without a letter or a digit', () => {
  expect(searchQuery(" !&|'\\:* 🙂")).toBeUndefined();
});

test('any text makes a valid query that finds that text', async () => {
  const awkward = fc.constantFrom(..."'\\&|!():*\0 서윤이가을ㅅㅏ東ーカﾞ１éİa\u0301\ud800");
  const text = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.string({ unit: awkward }),
    fc.constant('a'.repeat(5000)),
  );
  const findsItself = async (typed) => searchQuery(typed) === undefined || finds(typed, typed);
  await fc.assert(fc.asyncProperty(text, findsItself), { seed: 1, numRuns: 500 });
});
