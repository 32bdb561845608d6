import fc from 'fast-check';
import { expect, test } from 'vitest';
import { chooseSpeakers, mostSilentTurns } from '#domain/chat/speakers.ts';

const cast = (...names: string[]) => names.map((name) => ({ id: name, name }));
const korean = cast('한서린', '김민수', '강도윤');

test.each([
  ['민수야, 어떻게 생각해?', korean, ['김민수']],
  ['서린이가 그러던데, 도윤아 진짜야?', korean, ['강도윤', '한서린']],
  ['김민수 씨는요?', korean, ['김민수']],
  ['민수기라는 책 알아?', korean, ['한서린', '김민수']],
  ['다들 뭐 해?', korean, ['한서린', '김민수', '강도윤']],
  ['김민수, 너 말이야', cast('이민수', '김민수'), ['김민수']],
  ['Is that what Tom said, ann?', cast('Anna Lee', 'Ann Park', 'Tom'), ['Tom', 'Ann Park']],
  ['さくらさん、どう思う？', cast('蓮', 'さくら'), ['さくら']],
  ['ゆき、どう思う？', cast('蓮', '佐藤ゆき'), ['佐藤ゆき']],
  ['ユキちゃんは？', cast('蓮', '佐藤ゆき'), ['佐藤ゆき']],
  ['佐藤さんは？', cast('蓮', '佐藤ゆき'), ['佐藤ゆき']],
  ['佐藤さくらは？', cast('佐藤ゆき', '佐藤さくら'), ['佐藤さくら']],
  ['あいさつしよう', cast('蓮', '田中アイ'), ['蓮', '田中アイ']],
  ['小雨，你觉得呢？', cast('王大明', '林小雨'), ['林小雨']],
])('%s', (message, present, speakers) => {
  expect(chooseSpeakers({ present, message, spoken: [] })).toEqual(speakers);
});

test('nobody is left out for long, whoever the user keeps calling', () => {
  const all = cast('가람', '나래', '다온', '라희', '마루');
  const turns = fc.array(fc.subarray([0, 1, 2, 3, 4]), { minLength: 20, maxLength: 40 });
  const property = fc.property(fc.integer({ min: 2, max: 5 }), turns, (size, calls) => {
    const present = all.slice(0, size);
    const spoken: (string | null)[] = [];
    const lastTurn = new Map(present.map(({ id }) => [id, -1]));
    calls.forEach((called, turn) => {
      const message = called.map((index) => `${all[index]!.name}!`).join(' ');
      const speakers = chooseSpeakers({ present, message, spoken });
      expect(new Set(speakers).size).toBe(speakers.length);
      expect([1, 2, 3]).toContain(speakers.length);
      spoken.push(null, ...speakers);
      for (const id of speakers) lastTurn.set(id, turn);
      expect(turn - Math.min(...lastTurn.values())).toBeLessThanOrEqual(mostSilentTurns + 2);
    });
  });
  fc.assert(property, { seed: 5, numRuns: 60 });
});
