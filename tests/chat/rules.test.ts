import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { relationships } from '#domain/characters/vocabulary.ts';
import { absenceOf } from '#domain/chat/absence.ts';
import { emotionOf } from '#domain/chat/emotion.ts';
import { boundedMeters, judgeProposal, shiftMeters, type PastChange } from '#domain/chat/meter-rules.ts';
import {
  actions,
  cooldownSeconds,
  dailyCaps,
  mapMeters,
  meterNames,
  startingMeters,
} from '#domain/chat/meters.ts';
import { day, dayOf, hour, minute } from '#domain/time.ts';

describe('meters', () => {
  const step = fc.record({
    seconds: fc.oneof(fc.integer({ min: 1, max: 400 }), fc.integer({ min: 1, max: 100_000 })),
    amounts: fc.record(mapMeters(() => fc.integer({ min: -150, max: 150 }))),
    actions: fc.subarray([...actions], { maxLength: 2 }),
    takeBack: fc.option(fc.nat(), { freq: 2 }),
  });

  test('stay within bounds, caps and cooldowns whatever is proposed or taken back', () => {
    const property = fc.property(
      fc.constantFrom(...relationships),
      fc.array(step, { maxLength: 40, size: 'max' }),
      (relationship, steps) => {
        const start = startingMeters(relationship);
        let [totals, time] = [start, 0];
        const past: PastChange[] = [];
        for (const { seconds, takeBack, ...proposal } of steps) {
          const at = new Date((time += seconds * 1000));
          const today = dayOf(at, 'Asia/Seoul');
          const before = boundedMeters(totals);
          const outcome = judgeProposal(proposal, { totals, past, day: today, at });
          for (const action of outcome.actions)
            expect(
              past.filter(
                (old) =>
                  old.actions.includes(action) && time - old.at.getTime() < cooldownSeconds[action] * 1000,
              ),
            ).toEqual([]);
          past.push({ ...outcome, day: today, at });
          totals = shiftMeters(totals, outcome.amounts, 1);
          const [gone] = takeBack === null ? [] : past.splice(takeBack % past.length, 1);
          if (gone) totals = shiftMeters(totals, gone.amounts, -1);

          const faults = meterNames.filter((name) => {
            const reached = before[name] + outcome.amounts[name];
            const moved = past.reduce((sum, old) => sum + (old.day === today ? old.amounts[name] : 0), 0);
            return (
              reached < 0 ||
              reached > 100 ||
              Math.abs(moved) > dailyCaps[name] ||
              outcome.amounts[name] * proposal.amounts[name] < 0
            );
          });
          expect(faults).toEqual([]);
        }
        expect(past.reduce((left, { amounts }) => shiftMeters(left, amounts, -1), totals)).toEqual(start);
      },
    );
    fc.assert(property, { seed: 5, numRuns: 100 });
  });

  test('start by relationship', () => {
    expect(Object.values(startingMeters('colleague'))).toEqual([30, 20, 40, 10, 50, 40, 25, 20]);
    expect(startingMeters('lover')).toMatchObject({ affection: 60, intimacy: 50, trust: 70 });
    expect(startingMeters('friend')).toMatchObject({ affection: 40, trust: 60, interest: 50 });
    expect(startingMeters('rival')).toMatchObject({ affection: 10, trust: 20, tension: 60 });
  });
});

test('an absence falls into its bucket', () => {
  const edges = [5 * minute, 30 * minute, 2 * hour, 12 * hour, 2 * day, 7 * day, 30 * day];
  const names = ['none', 'minutes', 'hour', 'hours', 'day', 'days', 'weeks', 'months'];
  expect(edges.map((edge) => absenceOf(edge - 1))).toEqual(names.slice(0, -1));
  expect(edges.map(absenceOf)).toEqual(names.slice(1));
});

test('emotions are read in each language', () => {
  const texts = [
    '정말 기뻐!',
    'Where did you go?',
    '寂しかった',
    '我很生氣',
    '사랑해',
    '天哪',
    '문을 닫는다.',
  ];
  expect(texts.map(emotionOf)).toEqual(['happy', 'curious', 'sad', 'angry', 'love', 'surprised', 'neutral']);
});
