import { expect, test } from 'vitest';
import { speechOf, splitNarration, withoutNarration } from '#domain/chat/narration.ts';
import { withParticle } from '#domain/korean.ts';
import { cleanText } from '#domain/text.ts';
import { translator } from '#server/platform/i18n.ts';

test.each([
  ['서윤', '이/가', '서윤이'],
  ['민수', '이/가', '민수가'],
  ['서윤'.normalize('NFD'), '은/는', `${'서윤'.normalize('NFD')}은`],
  ['하늘', '으로/로', '하늘로'],
  ['서윤', '으로/로', '서윤으로'],
  ['서윤♥', '을/를', '서윤♥을'],
  ['민수(형)', '와/과', '민수(형)과'],
  ['요원 007', '이/가', '요원 007이'],
  ['R2', '은/는', 'R2는'],
  ['10', '으로/로', '10으로'],
  ['Alice', '이/가', 'Alice이(가)'],
] as const)('%s + %s is %s', (word, pair, expected) => {
  expect(withParticle(word, pair)).toBe(expected);
});

test('a number keeps its separators beside a value named like one of Intl’s options', () => {
  expect(translator('en')('wallet:expiring', { amount: 1000, currency: 'cash', left: '2d' })).toBe(
    '1,000 bonus cash expires in 2d.',
  );
});

test('stored text has no NUL, lone surrogate or pile of marks, and keeps ㅋㅋ', () => {
  expect(cleanText('a\0b\ud800c\r\nㅋㅋ')).toBe('ab\uFFFDc\nㅋㅋ');
  expect(cleanText(`x${'\u0323\0\u0301'.repeat(200_000)}y`).length).toBeLessThanOrEqual(32);
});

test('narration is told from speech and from arithmetic', () => {
  const narration = (text: string, writing = false) =>
    splitNarration(text, writing)
      .filter((part) => part.isNarration)
      .map((part) => part.text);
  expect(narration('*웃는다.* 2 * 3 * 4는 24야.')).toEqual(['웃는다.']);
  expect(narration('2*3*4, a*b*c, (1+2)*3*4')).toEqual([]);
  expect(narration('안녕 *손을 흔')).toEqual([]);
  expect(narration('안녕 *손을 흔', true)).toEqual(['손을 흔']);
});

test.each([
  ['*손을 든다*\n나 먼저.\n\n*웃는다.* 진짜야. *눈을 찡긋한다*', '나 먼저.\n\n진짜야.'],
  ['*nods*', 'nods'],
  ...['I did **not** say that', 'I did *not*', '*안* 했어', '**No.** Never.', '2*3*4'].map((text) => [
    text,
    text,
  ]),
])('speech alone is made of %j without losing a spoken word', (message, speech) => {
  expect(withoutNarration(message)).toBe(speech);
});

test('a preview keeps a stressed word', () => {
  expect(speechOf('*Sighs.* I did **not** say 2*3*4')).toBe('I did not say 2*3*4');
});
