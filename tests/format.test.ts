import { expect, test } from 'vitest';
import { createFormat } from '#app/lib/format.ts';
import { addAllTexts } from '#app/lib/i18n.server.ts';
import { textsIn } from '#app/lib/texts.ts';
import type { Locale } from '#domain/locale.ts';
import { day, hour, minute } from '#domain/time.ts';

addAllTexts();

// 00:14 on 2 March in Seoul.
const now = Date.parse('2026-03-01T15:14:00Z');

function formatIn(locale: Locale) {
  return createFormat({
    locale,
    timeZone: 'Asia/Seoul',
    now,
    t: textsIn(locale, 'common').t,
  });
}

test('counts are shortened above 999', () => {
  expect([0, 999, 1000, 1249, 21_300].map(formatIn('ko').count)).toEqual([
    '0',
    '999',
    '1.0k',
    '1.2k',
    '21.3k',
  ]);
});

test('money is given in its smallest unit', () => {
  expect(formatIn('ko').money(9900)).toBe('₩9,900');
  expect(formatIn('en').money(799, 'USD')).toBe('$7.99');
});

test('dates and times are in the site’s time zone', () => {
  expect(formatIn('ko').dateTime(now)).toBe('2026년 3월 2일 오전 12:14');
  expect(formatIn('en').time(now + 13 * hour)).toBe('1:14 PM');
  expect(formatIn('ja').time(now)).toBe('午前0:14');
});

test.each([
  [-minute, '방금 전'],
  [minute - 1, '방금 전'],
  [minute, '1분 전'],
  [hour - 1, '59분 전'],
  [hour, '1시간 전'],
  [day, '1일 전'],
  [30 * day - 1, '29일 전'],
  [30 * day, '2026년 1월 31일'],
])('%i ms ago is %s', (age, text) => {
  expect(formatIn('ko').relative(now - age)).toBe(text);
});

test.each([
  [2 * day + 4 * hour + minute, '2일 4시간'],
  [hour + 5 * minute, '1시간 5분'],
  [1, '1분'],
  [0, '만료됨'],
])('%i ms left is %s', (left, text) => {
  expect(formatIn('ko').timeLeft(now + left)).toBe(text);
});
