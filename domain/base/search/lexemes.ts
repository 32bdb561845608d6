import { disassemble, getChoseong } from 'es-hangul';
import { nounOf } from './particles.ts';
import { completionsOf, splitOf } from './typing.ts';
import { pairsOf, toHiragana, wordsOf, type Word } from './words.ts';

/** Bounds the work that one search can ask for. */
const mostQueryWords = 12;
const mostPairsInWord = 16;

function charactersAndPairs(run: string): string[] {
  return [...run, ...pairsOf(run)];
}

/**
 * Marks a noun of one syllable, so that 검을 finds 검 and 검의 but not 검사.
 * Only the commonest particles count here, or 사랑 would be a form of 사.
 */
function shortNoun(word: string): string[] {
  const isShort = /^.(?:[이가은는을를의과와에]|에서|에게|으로)?$/.test(word) && nounOf(word, 1).length === 1;
  return isShort ? [`=${word.charAt(0)}`] : [];
}

function lexemesOf({ script, text }: Word): string[] {
  if (script === 'spaced') return [text];
  return [...charactersAndPairs(toHiragana(text)), ...(script === 'hangul' ? shortNoun(text) : [])];
}

function nameLexemes(words: Word[]): string[] {
  const joined = (script: Word['script']): string =>
    words.flatMap((word) => (word.script === script ? [word.text] : [])).join('');
  const hangul = joined('hangul');
  return [hangul, getChoseong(hangul), toHiragana(joined('unspaced'))].flatMap(charactersAndPairs);
}

/**
 * The lexemes to store with `array_to_tsvector`. With `initials`, meant for names and titles, the text is also
 * found by its 초성 (ㅅㅇ for 서윤) and when it is typed without its spaces.
 */
export function indexTerms(text: string, { initials = false }: { initials?: boolean } = {}): string[] {
  const words = wordsOf(text);
  return [...new Set([...words.flatMap(lexemesOf), ...(initials ? nameLexemes(words) : [])])];
}

// A word holds only letters, digits and marks, so quoting it needs no escapes.
function allOf(run: string): string {
  const pairs = pairsOf(run).slice(0, mostPairsInWord);
  return (pairs.length > 0 ? pairs : [run]).map((lexeme) => `'${lexeme}'`).join(' & ');
}

function clauseOf({ script, text }: Word): string {
  if (script === 'spaced') return `'${text}':*`;
  if (script !== 'hangul' || text.length === 1) return allOf(toHiragana(text));
  const noun = allOf(nounOf(text, 2));
  const [short] = shortNoun(text);
  return short ? `(${noun} | '${short}')` : noun;
}

/**
 * A literal that requires every typed word, or undefined when nothing typed can be searched for.
 * Pass it as a parameter and cast it, `${query}::tsquery`: `to_tsquery` would split it again.
 */
export function searchQuery(typed: string): string | undefined {
  const clauses = [...new Set(wordsOf(typed).map(clauseOf))].slice(0, mostQueryWords);
  return clauses.length > 0 ? clauses.join(' & ') : undefined;
}

function unfinishedClause(word: string): string {
  const [stem, last] = [word.slice(0, -1), word.slice(-1)];
  const endings = completionsOf(last).map((syllable) => `'${stem.slice(-1)}${syllable}'`);
  const completed = `${stem && `${allOf(stem)} & `}(${endings.join(' | ')})`;
  const [finished, initial] = splitOf(last) ?? [];
  if (!finished || !initial) return completed;
  return `(${completed} | ${allOf(stem + finished)} & '${getChoseong(finished)}${initial}')`;
}

/**
 * Like `searchQuery`, for a text whose end an input method may still be composing: 김하느 or 김한 for 김하늘,
 * ㄳ for the initials ㄱㅅ, and さくr for さくら. Undefined when its end cannot be unfinished.
 */
export function unfinishedQuery(typed: string): string | undefined {
  const words = wordsOf(typed).slice(0, mostQueryWords);
  const last = words.pop();
  const clauses = words.map(clauseOf);
  if (last?.script === 'hangul') clauses.push(unfinishedClause(last.text));
  else if (last?.script === 'jamo') clauses.push(allOf(disassemble(last.text)));
  else if (!/[ぁ-ヶー]$/.test(words.at(-1)?.text ?? '') || !/^[a-z]{1,3}$/.test(last?.text ?? ''))
    return undefined;
  return clauses.join(' & ');
}
