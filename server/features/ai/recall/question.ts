import { matchesKey } from '#domain/base/search/keys.ts';
import { kanaGivenName, wordsOf, type Word } from '#domain/base/search/words.ts';
import { periodTerms } from './calendar.ts';
import { periodsIn } from './dates.ts';
import { termsOf } from './terms.ts';

const longestText = 4000;
const mostQueryTerms = 128;
const mostContextTerms = 24;
const contextWeight = 0.25;
/** People say each other's names all the time, so a speaker's name says who to listen to, not what to look for. */
const nameWeight = 0.1;

export interface Question {
  words: Word[];
  /** Each term to look up, with its weight. */
  terms: Map<string, number>;
  dateTerms: string[];
}

/** A long message tends to have its subject at the start and its question at the end. */
function bothEnds<Entry>(entries: Entry[], most: number): Entry[] {
  return entries.length <= most ? entries : [...entries.slice(0, most / 2), ...entries.slice(-most / 2)];
}

export function readQuestion(query: string, context: string, today: number): Question {
  const half = longestText / 2;
  const text = query.length <= longestText ? query : `${query.slice(0, half)} ${query.slice(-half)}`;
  const words = wordsOf(text);
  // Read backwards, so that a term repeated at the very end is among those kept.
  const ending = termsOf(words.slice(-mostQueryTerms).reverse());
  const asked = bothEnds(
    [...termsOf(words)].filter(([term]) => !ending.has(term)).concat([...ending].reverse()),
    mostQueryTerms,
  );
  const recent = [
    ...termsOf(
      wordsOf(context.slice(-half))
        .slice(-mostContextTerms * 2)
        .reverse(),
    ),
  ]
    .slice(0, mostContextTerms)
    .map(([term, weight]) => [term, weight * contextWeight] as const);
  return {
    words,
    terms: new Map([...recent, ...asked]),
    dateTerms: [...new Set(periodsIn(text, today).flatMap(periodTerms))],
  };
}

/** The ways to call someone: any word of the name, and a given name without its surname: 서윤 in 김서윤, ゆき in 佐藤ゆき. */
function namesOf(speaker: string): string[] {
  return wordsOf(speaker)
    .filter((word) => termsOf([word]).size > 0)
    .flatMap(({ script, text }) =>
      script === 'hangul' && text.length === 3
        ? [text, text.slice(1)]
        : [text, ...(kanaGivenName.exec(text) ?? [])],
    );
}

function calls({ text }: Word, name: string): boolean {
  return text.includes(name) && matchesKey(text, name);
}

/** Which of the speakers the question names, and its terms with those names played down. */
export function findSpeakers(
  { words, terms }: Question,
  speakers: string[],
): { named: Set<string>; terms: Map<string, number> } {
  const named = speakers.filter((speaker) =>
    namesOf(speaker).some((name) => words.some((word) => calls(word, name))),
  );
  const nameWords = named.flatMap(namesOf).flatMap((name) =>
    // Chinese and Japanese have no spaces, so the rest of the run is other words.
    words
      .filter((word) => calls(word, name))
      .map((word) => (word.script === 'unspaced' ? { ...word, text: name } : word)),
  );
  const nameTerms = termsOf(nameWords);
  return {
    named: new Set(named),
    terms: new Map(
      Array.from(terms, ([term, weight]) => [term, nameTerms.has(term) ? weight * nameWeight : weight]),
    ),
  };
}
