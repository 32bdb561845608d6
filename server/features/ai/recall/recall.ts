import { localDay } from './calendar.ts';
import { addMatch, bestPlaces, cutTerms, weigh } from './clues.ts';
import { addNotes, tellingNotes } from './notes.ts';
import { lookUp } from './postings.ts';
import { findSpeakers, readQuestion } from './question.ts';
import { rank } from './rank.ts';
import { placeOf, stretchesOf } from './stretches.ts';
import { readSeeds, sittingsOf } from './surroundings.ts';
import type { Recalled, RecallRequest, RecallServices } from './types.ts';

/** The best matches, which are read with their neighbours. Fixed, so that the order does not depend on the limit. */
const seedCount = 40;
const mostRecheckedTerms = 6;

/** The items that best answer a query, in two statements of its own. Empty when nothing matches. */
export async function recall({ db, config }: RecallServices, request: RecallRequest): Promise<Recalled[]> {
  const stretches = stretchesOf(request);
  const question = readQuestion(request.query, request.context ?? '', localDay(request.now, config.timeZone));
  const wanted = new Map([...question.terms, ...question.dateTerms.map((term) => [term, 1] as const)]);
  if (stretches.length === 0 || wanted.size === 0) return [];

  // Side by side, so that the notes add little to the wait.
  const [lookup, notes = []] = await Promise.all([
    lookUp(db, stretches, wanted),
    question.fragments.length > 0 ? request.findNotes?.(question.fragments) : undefined,
  ]);
  addNotes(lookup, stretches, tellingNotes(lookup, notes, question.fragments), question.terms);
  const { named, terms } = findSpeakers(question, lookup.speakers, request.asker);
  const clues = weigh(lookup, terms, question.dateTerms);
  const places = bestPlaces(clues, seedCount);
  if (places.length === 0) return [];

  const cutDates = question.dateTerms
    .filter((term) => lookup.postings.get(term)?.cut)
    .slice(0, mostRecheckedTerms);
  const rechecked = [...cutTerms(clues, lookup, mostRecheckedTerms), ...cutDates];
  const seeds = await readSeeds(db, stretches, places, rechecked);
  for (const seed of seeds) {
    const place = placeOf(stretches, seed.scope, seed.position);
    for (const term of seed.terms) {
      if (cutDates.includes(term)) clues.dated.add(place);
      else addMatch(clues, place, term);
    }
  }
  const ranking = { clues, namedSpeakers: named, averageLength: lookup.averageLength };
  return rank(sittingsOf(stretches, seeds), ranking).slice(0, request.limit);
}
