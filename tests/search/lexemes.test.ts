import { PGlite } from '@electric-sql/pglite';
import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { indexTerms, searchQuery } from '#domain/search/index.ts';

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
