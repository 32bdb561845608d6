import { expect, test } from 'vitest';
import { lorebookSchema, standardBook } from '#domain/characters/cards/lorebook.ts';
import { fireLore } from '#server/features/chat/prompt/lore/fire.ts';

function fire(entries: object[], recent: string[], book = {}, { seed = 'a', turn = 2, timers = {} } = {}) {
  const setting = { seed, turn, char: '도현', user: '민준' };
  return fireLore(lorebookSchema.parse({ ...book, entries }), { recent, setting, timers });
}
const fired = (...args: Parameters<typeof fire>) => fire(...args).fired.map(({ text }) => text);
const entry = (key: string, content: string, more = {}) => ({ key: [key], content, ...more });
const overSeeds = (entries: object[]) =>
  Array.from({ length: 400 }, (_, seed) => fired(entries, ['항구'], {}, { seed: String(seed) }).join());

test('fires on a word with its particles, even when the card calls it a pattern', () => {
  const entries = ['서울', '검'].map((key) => ({ keys: [key], content: key, use_regex: true }));
  expect(fired(entries, ['서울에서 검사를 만났어'])).toEqual(['서울']);
  expect(fired(entries, ['검을 뽑았다'])).toEqual(['검']);
});

test('follows constant, enabled, secondary keys, depth, order, priority and budget', () => {
  const entries = [
    { keys: ['용'], content: '나중', insertion_order: 9, priority: 1 },
    { constant: true, content: '먼저', insertion_order: 1, priority: 5 },
    { keys: ['용'], content: '꺼짐', enabled: false },
    { keys: ['용'], selective: true, secondary_keys: ['동굴'], content: '둘째', insertion_order: 5 },
  ];
  expect(fired(entries, ['용이 운다'])).toEqual(['먼저', '나중']);
  expect(fired(entries, ['동굴에서', '용이 운다'])).toEqual(['먼저', '둘째', '나중']);
  expect(fired(entries, ['용이 운다', '그렇구나'], { scan_depth: 1 })).toEqual(['먼저']);
  expect(fired(entries, ['용이 운다'], { token_budget: 3 })).toEqual(['먼저']);
});

test('runs patterns, look-arounds too, and passes over one that is broken or would never end', () => {
  const entries = ['/dra(gon|ke)s?/i', '(a+)+$', '(?<=x)y', '(?<=q)y', '(', '(?=a)(a+)+$'].map((key) => ({
    keys: [key],
    content: key,
    use_regex: true,
  }));
  expect(fired(entries, [`DRAKES xy ${'a'.repeat(3000)}!`], { recursive_scanning: false })).toEqual([
    '/dra(gon|ke)s?/i',
    '(?<=x)y',
  ]);
});

test.each([
  [0, [false, true, true]],
  [1, [true, true, false]],
  [2, [true, false, false]],
  [3, [false, false, true]],
])('selectiveLogic %d, with none, one and both of the secondary keys', (selectiveLogic, expected) => {
  const entries = [entry('항구', '가', { selective: true, keysecondary: ['밤', '안개'], selectiveLogic })];
  expect(['항구', '밤의 항구', '안개 낀 밤의 항구'].map((text) => fired(entries, [text]).length > 0)).toEqual(
    expected,
  );
});

test('probability needs its switch, and one turn always draws the same', () => {
  expect(fired([entry('항구', '가', { probability: 0, useProbability: false })], ['항구'])).toEqual(['가']);
  const entries = [entry('항구', '가', { probability: 25, useProbability: true })];
  const draws = overSeeds(entries);
  expect(draws.filter(Boolean).length / 400).toBeCloseTo(0.25, 1);
  expect(overSeeds(entries)).toEqual(draws);
});

test('a group keeps one entry: by score, then override, then weight', () => {
  const member = (content: string, more = {}) => entry('항구', content, { group: '날씨, 하늘', ...more });
  const draws = overSeeds([member('가', { groupWeight: 300 }), member('나')]);
  expect(new Set(draws)).toEqual(new Set(['가', '나']));
  expect(draws.filter((text) => text === '가').length / 400).toBeCloseTo(0.75, 1);
  const overriding = [1, 2].map((order) =>
    member(String(order), { order, groupOverride: true, useGroupScoring: true }),
  );
  expect(new Set(overSeeds([member('가', { order: 9 }), ...overriding]))).toEqual(new Set(['2']));
  expect(fired([...overriding, member('둘', { key: ['항구', '밤'] })], ['밤의 항구'])).toEqual(['둘']);
  expect(fired([member('등대'), member('나', { key: ['등대'] })], ['항구'])).toEqual(['등대']);
});

test('entries call up others, as far as they and their book allow', () => {
  const chain = (first = {}, second = {}) => [
    entry('항구', '등대가 있다', first),
    entry('등대', '항구의 불빛', second),
  ];
  expect(fired(chain(), ['항구'])).toHaveLength(2);
  expect(fired(chain(), ['항구'], { recursive_scanning: false })).toHaveLength(1);
  expect(fired(chain({ preventRecursion: true }), ['항구'])).toHaveLength(1);
  expect(fired(chain({}, { excludeRecursion: true }), ['항구'])).toHaveLength(1);
  expect(fired(chain({}, { delayUntilRecursion: true }), ['등대'])).toEqual([]);
  expect(fired(chain({}, { delayUntilRecursion: 2 }), ['항구'])).toHaveLength(2);
  expect(fired(chain({ content: '바다{{// 등대}}' }), ['항구'])).toEqual(['바다']);
  expect(fired(chain({ content: '바다{{hidden_key:등대}}' }), ['항구'])).toEqual(['바다', '항구의 불빛']);
});

test('delay holds an entry back, sticky keeps it, and cooldown then blocks it', () => {
  const entries = [entry('항구', '가', { delay: 2, sticky: 3, cooldown: 2 })];
  let timers = {};
  const turns = ['항구', '항구', '', '항구', '', '항구', '항구', '항구'].map((text, index) => {
    const result = fire(entries, [text], {}, { turn: index + 1, timers });
    timers = result.timers;
    return result.fired.length;
  });
  expect(turns).toEqual([0, 1, 1, 1, 1, 0, 0, 1]);
});

test("an entry's own depth, letter case, word edges and kind of keys", () => {
  expect(fired([entry('항구', '가', { scanDepth: 1 }), entry('항구', '나')], ['항구', '응'])).toEqual(['나']);
  expect(fired([entry('Rose', '가', { extensions: { case_sensitive: true } })], ['a rose'])).toEqual([]);
  const inside = ['cat', '검'].map((key) => entry(key, key, { matchWholeWords: false }));
  expect(fired(inside, ['cats 검사'])).toEqual(['cat']);
  expect(fired([entry('뭐?', '가', { use_regex: true, selectiveLogic: 0 })], ['안녕'])).toEqual([]);
  expect(fired([entry('{{user}}', '가')], ['민준이 왔다'])).toEqual(['가']);
});

test.each([
  ['@@dont_activate', '항구', false],
  ['@@activate', '안녕', true],
  ['@@exclude_keys 밤,새벽', '새벽 항구', false],
  ['@@additional_keys 밤', '항구', false],
  ['@@additional_keys 밤', '밤 항구', true],
  ['@@activate_only_after 3', '항구', false],
  ['@@activate_only_every 2', '항구', false],
  ['@@unheard_of 1\n@@@dont_activate', '항구', false],
  ['@@depth 1\n@@@dont_activate', '항구', true],
])('%j on %s', (decorators, text, fires) => {
  expect(fired([entry('항구', `${decorators}\n가`)], [text])).toEqual(fires ? ['가'] : []);
});

test("a book that was stored under another app's names means the same", () => {
  const book = lorebookSchema.parse([{}]);
  Object.assign(book.entries[0]!, { keywords: ['항구'], entry: '가', selectiveLogic: 2 });
  expect(standardBook(book).entries).toMatchObject([
    { keys: ['항구'], content: '가', extensions: { selectiveLogic: 2 } },
  ]);
});
