import { expect, test } from 'vitest';
import { matchesKey } from '#domain/base/search/keys.ts';

test.each([
  ['서울에서 왔어', '서울'],
  ['서울로 가자', '서울'],
  ['서울에서부터는 걸었다', '서울'],
  ['검을 들었다', '검'],
  ['그것은 검이었다.', '검'],
  ['검사가 든 검', '검'],
  ['서윤아, 안녕', '서윤'],
  ['서윤이가 왔어', '서윤'],
  ['기사님들께서 오셨다', '기사'],
  ['여기가 학교예요', '학교'],
  ['마법\n  학교에 갔다', '마법 학교'],
  ['서울에서'.normalize('NFD'), '서울'],
  ['Seoul에서', 'seoul'],
  ["The DRAGON's lair", 'dragon'],
  ['ＤＲＡＧＯＮ', 'dragon'],
  ['I write C++ daily', 'c++'],
  ['昨日東京に行った', '東京'],
  ['ﾄﾞﾗｺﾞﾝが来た', 'ドラゴン'],
  ['我住在北京市', '北京'],
])('%j mentions %j', (text, key) => {
  expect(matchesKey(text, key)).toBe(true);
});

test.each([
  ['검사가 왔다', '검'],
  ['점검을 했다', '검'],
  ['검지를 들었다', '검'],
  ['사과를 먹었다', '사'],
  ['마을에 갔다', '마'],
  ['서울대학교', '서울'],
  ['a category', 'cat'],
  ['a bobcat', 'cat'],
  ['anything', '.*'],
  ['anything', ' '],
])('%j does not mention %j', (text, key) => {
  expect(matchesKey(text, key)).toBe(false);
});

test('letter case counts only when asked to', () => {
  expect(matchesKey('a rose', 'Rose')).toBe(true);
  expect(matchesKey('a rose', 'Rose', { caseSensitive: true })).toBe(false);
  expect(matchesKey('dear Rose', 'Rose', { caseSensitive: true })).toBe(true);
});
