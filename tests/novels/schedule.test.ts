import { expect, test } from 'vitest';
import { momentOf, nextSlot } from '#domain/novels/schedule.ts';

test.each([
  ['2030-01-01T00:00', 'Asia/Seoul', '2029-12-31T15:00:00.000Z'],
  ['2030-03-10T03:30', 'America/New_York', '2030-03-10T07:30:00.000Z'],
  ['2030-01-01T20:00:00+01:00', 'Asia/Seoul', '2030-01-01T19:00:00.000Z'],
])('%s in %s', (time, zone, moment) => {
  expect(momentOf(time, zone).toISOString()).toBe(moment);
});

test('the next slot is later today, or on the next publishing day', () => {
  const mondayAtEight = new Date('2030-01-07T20:00+09:00');
  const slot = (publishDays: ['mon'] | [], publishTime: string) =>
    nextSlot({ publishDays, publishTime }, mondayAtEight, 'Asia/Seoul');
  expect([slot(['mon'], '21:00'), slot(['mon'], '20:00'), slot([], '00:00')]).toEqual([
    '2030-01-07T21:00',
    '2030-01-14T20:00',
    '2030-01-08T00:00',
  ]);
});

test('a wall time in the first or the last year is still a moment', () => {
  expect(momentOf('9999-12-31T23:59', 'Asia/Seoul').toISOString()).toBe('9999-12-31T14:59:00.000Z');
  expect(momentOf('0000-01-01T00:00', 'UTC').toISOString()).toBe('0000-01-01T00:00:00.000Z');
});
