import { wordsOf } from '#domain/base/search/words.ts';
import type { Lookup } from './postings.ts';
import { placeOf, type Stretch } from './stretches.ts';
import { termsOf } from './terms.ts';
import type { Note } from './types.ts';

const mostNotes = 10;

/** The notes worth splitting into terms: those with most of the fragments that few items hold. */
export function tellingNotes({ postings }: Lookup, notes: Note[], fragments: string[]): Note[] {
  return notes
    .map((note) => {
      const text = note.text.toLowerCase();
      const held = fragments.filter((fragment) => text.includes(fragment));
      return { note, score: held.reduce((sum, term) => sum + 1 / (1 + (postings.get(term)?.count ?? 0)), 0) };
    })
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .slice(0, mostNotes)
    .map(({ note }) => note);
}

/** Posts each note's wanted terms at its items. A note that draws on an item out of sight is ignored. */
export function addNotes(
  { postings }: Lookup,
  stretches: Stretch[],
  notes: Note[],
  wanted: Map<string, number>,
): void {
  for (const { scope, positions, text } of notes) {
    const ranges = stretches.find((stretch) => stretch.scope === scope)?.ranges ?? [];
    if (!positions.every((position) => ranges.some(({ from, to }) => from <= position && position <= to)))
      continue;
    const places = [...new Set(positions)].map((position) => placeOf(stretches, scope, position));
    for (const term of termsOf(wordsOf(text)).keys()) {
      if (!wanted.has(term)) continue;
      const before = postings.get(term) ?? { places: [], count: 0, cut: false };
      const added = places.filter((place) => !before.places.includes(place));
      postings.set(term, {
        ...before,
        places: before.places.concat(added),
        count: before.count + added.length,
      });
    }
  }
}
