import { matchWeight, type Clues } from './clues.ts';
import type { Candidate } from './surroundings.ts';
import type { Recalled } from './types.ts';

/** The share of a match that passes to an item from those around it. */
const shares = { question: 0.75, adjacent: 0.5, twoAway: 0.25, sitting: 0.4 };
const speakerBoost = 2;
const dateBoost = 2;
/** BM25's k1 and b. */
const saturation = 1.2;
const lengthPenalty = 0.3;
/** "Oh, nice!" beside a match is seldom worth recalling, so the score grows with this power of the length. */
const substance = 0.3;
/** What was asked matters less than what was answered. */
const askingShare = 0.8;

interface Ranking {
  clues: Clues;
  namedSpeakers: Set<string>;
  averageLength: number;
}

function lengthFactor({ length }: Candidate, { averageLength }: Ranking): number {
  return (saturation + 1) / (1 + saturation * (1 - lengthPenalty + (lengthPenalty * length) / averageLength));
}

/** Each term counts once, where it is strongest: an exchange that covers the question beats one that repeats a word. */
function exchangeScore(item: Candidate, ranking: Ranking): number {
  const { previous, next } = item;
  const sources: [Candidate | undefined, number][] = [
    [item, 1],
    [previous, previous?.asks ? shares.question : shares.adjacent],
    [next, shares.adjacent],
    [previous?.previous, shares.twoAway],
    [next?.next, shares.twoAway],
  ];
  const strengths = new Map<string, number>();
  for (const [source, share] of sources) {
    if (!source) continue;
    const strength = share * lengthFactor(source, ranking);
    for (const term of ranking.clues.termsAt.get(source.place) ?? []) {
      strengths.set(term, Math.max(strength, strengths.get(term) ?? 0));
    }
  }
  let sum = 0;
  for (const [term, strength] of strengths) sum += strength * (ranking.clues.weights.get(term) ?? 0);
  return sum;
}

function scoreOf(item: Candidate, bestInSitting: number, ranking: Ranking): number {
  const { clues, namedSpeakers, averageLength } = ranking;
  const matched = exchangeScore(item, ranking) + shares.sitting * bestInSitting;
  const dated = clues.dated.has(item.place) ? (matched + clues.dateWeight) * dateBoost : matched;
  return (
    dated *
    (item.asks ? askingShare : 1) *
    (namedSpeakers.has(item.speaker) ? speakerBoost : 1) *
    ((item.length + 1) / averageLength) ** substance
  );
}

/** Best first, and of equal ones the newer. */
export function rank(sittings: Candidate[][], ranking: Ranking): Recalled[] {
  return sittings
    .flatMap((sitting) => {
      const best = Math.max(
        ...sitting.map((item) => matchWeight(ranking.clues, item.place) * lengthFactor(item, ranking)),
      );
      return sitting.map((item) => ({ item, score: scoreOf(item, best, ranking) }));
    })
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score || b.item.at - a.item.at || b.item.position - a.item.position)
    .map(({ item: { scope, id, position }, score }) => ({ scope, id, position, score }));
}
