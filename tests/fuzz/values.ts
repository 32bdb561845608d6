const someId = '00000000-0000-4000-8000-000000000000';

const oddNumbers = [
  -1,
  0,
  0.5,
  2 ** 15,
  2 ** 31 - 1,
  2 ** 31,
  -(2 ** 31) - 1,
  2 ** 53 - 1,
  2 ** 63,
  1e308,
  -1e308,
];

export const oddTexts = [
  ...['', ' ', '\0', '가\0나', '\ud800', '가\udc00나', '\uffff\u202e', '👩‍👩‍👧', '가\r\n나'],
  ...['%_\\', "a':* & !(", '{{count}} $t(a) $&', '__proto__', 'constructor', '../..', 'test', someId],
  ...['0000-01-01', '0001-01-01', '9999-12-31', '2031-02-30', '0000-01', '9999-12', '2031-13'],
  ...['0000-01-01T00:00', '9999-12-31T23:59', '0000-01-01T00:00:00Z', '9999-12-31T23:59:59-23:59'],
  ...[`0_${someId}`, `9999999999999_${someId}`, `${'9'.repeat(30)}_${someId}`, `1_${'-'.repeat(36)}`],
  ...['-1', '0.5', 'NaN', '2147483648', '9223372036854775808', '1e308'],
  ...[90, 900, 4000].map((length) => '뷁'.repeat(length)),
];

function nested(depth: number, wrap: (inner: unknown) => unknown) {
  return Array.from({ length: depth }).reduce(wrap, '끝');
}

/** All that JSON can carry where something else is expected. */
export const oddValues: unknown[] = [
  ...oddTexts,
  ...oddNumbers,
  ...[undefined, null, true, false, [], {}, [null], { '\0': '\ud800' }, JSON.parse('{"__proto__":{"a":1}}')],
  'a'.repeat(300_000),
  Array.from({ length: 5000 }, () => someId),
  nested(20_000, (inner) => [inner]),
  nested(20_000, (inner) => ({ children: inner })),
];
