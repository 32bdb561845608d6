import { indexTerms } from '#domain/base/search/lexemes.ts';
import { groupBy } from '#domain/group-by.ts';
import { truncate } from '#domain/text.ts';
import type { Facts, Resolutions, Thread } from '../extract.ts';
import { death, endsThread, opensThread, place, quotableSentences, subjectOf, traitsIn } from './cues.ts';

type Fact = Facts['characters'][number];

const mostOfAKind = 5;
const sharedTerms = 2;

function factOf(name: string, sentences: string[]): Fact {
  return { name: truncate(name, 30), text: truncate(sentences.join(' '), 250), quote: sentences[0] ?? '' };
}

function isLasting(sentence: string): boolean {
  return death.test(sentence) || traitsIn(sentence).some(([trait]) => trait !== 'life');
}

/** In 십이월의 오후, the word that opens the sentence is not the one who acts. */
function isActing(sentence: string): boolean {
  return traitsIn(sentence).length > 0 && !/^\S+의 /u.test(sentence);
}

/** The offline model cannot reword, so its entries are the episode's own sentences. */
export function demoFacts(text: string, knownNames: string[]): Facts {
  const all = quotableSentences(text);
  const told = all.filter((sentence) => !/^["“「『'‘]|["”」』]$/u.test(sentence));
  const people = told
    .filter((sentence) => isLasting(sentence) || isActing(sentence))
    .flatMap((sentence) => subjectOf(sentence) ?? []);
  const characters = [...new Set([...knownNames, ...people])].flatMap((name) => {
    const about = told.filter((sentence) => sentence.includes(name));
    const lasting = about.filter((sentence) => sentence.startsWith(name) && isLasting(sentence));
    return about.length > 0 ? [factOf(name, [...new Set([...lasting, ...about.slice(-1)])])] : [];
  });
  const places = groupBy(told, (sentence) => place.exec(sentence)?.[0] ?? '');
  const threads = told.filter((sentence) => opensThread.test(sentence) && !endsThread.test(sentence));
  const outline = new Set([told[0], told[Math.floor(told.length / 2)], told.at(-1)]);
  return {
    summary: truncate([...outline].join(' ').trim() || text, 400),
    characters: characters.slice(0, mostOfAKind),
    places: [...places]
      .filter(([name]) => name)
      .slice(0, mostOfAKind)
      .map(([name, sentences]) => factOf(name, sentences.slice(0, 1))),
    threads: threads.slice(0, 2).map((sentence) => factOf(sentence.replace(/[.。]$/u, ''), [sentence])),
  };
}

export function demoResolved(text: string, open: Thread[]): Resolutions {
  const endings = quotableSentences(text).filter((sentence) => endsThread.test(sentence));
  const resolved = open.flatMap((thread, index) => {
    const terms = new Set(
      indexTerms(thread.text).filter((term) => term.length > (/^[a-z]/.test(term) ? 3 : 1)),
    );
    const quote = endings.find(
      (ending) => indexTerms(ending).filter((term) => terms.has(term)).length >= sharedTerms,
    );
    return quote ? [{ thread: index + 1, quote }] : [];
  });
  return { resolved: resolved.slice(0, mostOfAKind) };
}
