import { expect, test } from 'vitest';
import { locales } from '#domain/locale.ts';
import { writingStyles } from '#domain/novels/styles.ts';
import { textLength } from '#domain/text.ts';
import { assertWishAllowed } from '#server/features/base/safety/story.ts';
import { demoEpisode, restyle } from '#server/providers/model/demo/writing/prose.ts';

const pairs = locales.flatMap((locale) => writingStyles.map((style) => ({ locale, style })));
const brief = { seed: 'one', length: 5000, direction: 'Key', names: ['Mina', 'Tae'], said: [] };

test('the demo writes each style and language differently, near the length, and fit for a child', () => {
  const written = pairs.map((pair) => demoEpisode({ ...brief, ...pair }));
  expect(new Set(written).size).toBe(50);
  for (const text of written) {
    expect(Math.abs(textLength(text) - 5000)).toBeLessThan(500);
    expect(text).toMatch(/^# Key\n[^{}]*Mina[^{}]*$/);
    assertWishAllowed('text', text, { authorAge: 15, present: [{ name: 'Mina', age: 12 }], cast: [] });
  }
});

test('the demo spreads the direction’s sentences through the episode, in order', () => {
  const beats = ['서린이 열쇠를 찾는다.', '준호가 사라진다.', '종이 울린다.'];
  const text = demoEpisode({ ...brief, locale: 'ko', style: 'WEB_STD', direction: beats.join(' ') });
  expect(beats.map((beat) => Math.round((3 * text.indexOf(`\n${beat}\n`)) / text.length))).toEqual([0, 1, 2]);
});

test('the demo rewrites a passage differently for each style and language', () => {
  for (const locale of locales)
    expect(new Set(writingStyles.map((style) => restyle('문이 열렸다.', style, locale))).size).toBe(10);
  expect(restyle('It opened.', 'NARR_FRIEND', 'en')).toMatch(/^It opened, (you see|wouldn’t you know it)\. /);
  expect(restyle('문이 열렸다.', 'NARR_FRIEND', 'ko')).toMatch(/^문이 열렸(답니다|지요|지 뭐예요)\. /);
});

test('the demo turns a chat’s narration into prose and its speech into dialogue', () => {
  const text = demoEpisode({
    ...brief,
    locale: 'ko',
    style: 'WEB_STD',
    direction: '',
    said: ['*문을 연다.* 왔어?'],
  });
  expect(text.split('\n').slice(1, 3)).toEqual(['문을 연다.', '“왔어?”']);
});
