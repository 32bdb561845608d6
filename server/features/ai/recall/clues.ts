import type { Lookup } from './postings.ts';
import type { Place } from './stretches.ts';

/** What the index says about a question, before any item has been read. */
export interface Clues {
  /** Each term's weight in the question times its rarity. */
  weights: Map<string, number>;
  termsAt: Map<Place, string[]>;
  /** Items from a period that the question names, or that mention it. */
  dated: Set<Place>;
  dateWeight: number;
}

/** BM25's inverse document frequency. */
function rarity(count: number, itemCount: number): number {
  return Math.log(1 + (Math.max(0, itemCount - count) + 0.5) / (count + 0.5));
}

export function addMatch({ termsAt }: Clues, place: Place, term: string): void {
  const terms = termsAt.get(place);
  if (!terms) termsAt.set(place, [term]);
  else if (!terms.includes(term)) terms.push(term);
}

export function weigh(
  { postings, itemCount }: Lookup,
  terms: Map<string, number>,
  dateTerms: string[],
): Clues {
  const dates = dateTerms.flatMap((term) => postings.get(term) ?? []);
  const dated = new Set(dates.flatMap(({ places }) => places));
  const datedCount = dates.reduce((sum, { count }) => sum + count, 0);
  const clues: Clues = {
    weights: new Map(),
    termsAt: new Map(),
    dated,
    dateWeight: rarity(datedCount, itemCount),
  };
  for (const [term, weight] of terms) {
    const found = postings.get(term);
    if (!found) continue;
    clues.weights.set(term, weight * rarity(found.count, itemCount));
    for (const place of found.places) addMatch(clues, place, term);
  }
  return clues;
}

export function matchWeight({ weights, termsAt }: Clues, place: Place): number {
  let sum = 0;
  for (const term of termsAt.get(place) ?? []) sum += weights.get(term) ?? 0;
  return sum;
}

/** The places worth reading. Of equal ones, the newer. */
export function bestPlaces(clues: Clues, count: number): Place[] {
  const scored = Array.from(new Set([...clues.termsAt.keys(), ...clues.dated]), (place) => ({
    place,
    score: matchWeight(clues, place) + (clues.dated.has(place) ? clues.dateWeight : 0),
  }));
  // Bare numbers sort several times faster, so thousands of places are first cut down by them.
  const least = new Float64Array(scored.map(({ score }) => score)).sort().at(-count) ?? -Infinity;
  return scored
    .filter(({ score }) => score >= least)
    .sort((a, b) => b.score - a.score)
    .slice(0, count)
    .map(({ place }) => place);
}

/** The weightiest terms whose postings were cut, which an old item may hold without the first query saying so. */
export function cutTerms({ weights }: Clues, { postings }: Lookup, count: number): string[] {
  return [...weights]
    .filter(([term]) => postings.get(term)?.cut)
    .sort(([, a], [, b]) => b - a)
    .slice(0, count)
    .map(([term]) => term);
}
