import { matchesKey } from '#domain/base/search/keys.ts';
import { kanaGivenName, wordsOf, type Word } from '#domain/base/search/words.ts';
import { periodTerms } from './calendar.ts';
import { periodsIn } from './dates.ts';
import { partial, speakerKey, termsOf } from './terms.ts';

const longestText = 4000;
const mostQueryTerms = 128;
/** A message with more terms has enough whole words, and its single syllables would only cost time. */
const mostWithHints = 40;
const mostFragments = 16;
const mostContextTerms = 16;
const contextWeight = 0.25;
/** People say each other's names all the time, so a speaker's name says who to listen to, not what to look for. */
const nameWeight = 0.1;

export interface Question {
  words: Word[];
  /** Each term to look up, with its weight. */
  terms: Map<string, number>;
  /** The terms that can be looked for in a text as it is written. */
  fragments: string[];
  dateTerms: string[];
}

/** A long message tends to have its subject at the start and its question at the end. */
function bothEnds<Entry>(entries: Entry[], most: number): Entry[] {
  return entries.length <= most ? entries : [...entries.slice(0, most / 2), ...entries.slice(-most / 2)];
}

function withoutHints(terms: Map<string, number>): Map<string, number> {
  return new Map([...terms].filter(([, weight]) => weight >= partial));
}

function askedTerms(words: Word[]): [string, number][] {
  const all = termsOf(words);
  if (all.size <= mostWithHints) return [...all];
  // Read backwards, so that a term repeated at the very end is among those kept.
  const ending = withoutHints(termsOf(words.slice(-mostQueryTerms).reverse()));
  const rest = [...withoutHints(all)].filter(([term]) => !ending.has(term));
  return bothEnds(rest.concat([...ending].reverse()), mostQueryTerms);
}

export function readQuestion(query: string, context: string, today: number): Question {
  const half = longestText / 2;
  const text = query.length <= longestText ? query : `${query.slice(0, half)} ${query.slice(-half)}`;
  const words = wordsOf(text);
  const asked = askedTerms(words);
  const lastWords = wordsOf(context.slice(-half)).slice(-mostContextTerms * 2);
  const recent = [...withoutHints(termsOf(lastWords.reverse()))].slice(0, mostContextTerms);
  const fragments = [...withoutHints(new Map(asked)).keys()].filter((term) => !term.endsWith('-'));
  return {
    words,
    terms: new Map([...recent.map(([term, weight]) => [term, weight * contextWeight] as const), ...asked]),
    fragments: bothEnds(fragments, mostFragments),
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

function isFirstPerson({ script, text }: Word): boolean {
  return script === 'unspaced' ? /[我私僕俺]/.test(text) : /^(?:[나저]는?|[내제]가?|난|i|my)$/.test(text);
}

/** Which of the speakers the question is about, and its terms with their names played down. */
export function findSpeakers(
  { words, terms }: Question,
  speakers: string[],
  asker = '',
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
  const isAboutAsker = asker !== '' && named.length === 0 && words.some(isFirstPerson);
  return {
    named: new Set(isAboutAsker ? [speakerKey(asker)] : named),
    terms: new Map(
      Array.from(terms, ([term, weight]) => [term, nameTerms.has(term) ? weight * nameWeight : weight]),
    ),
  };
}
