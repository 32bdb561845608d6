import { nounOf } from '#domain/base/search/particles.ts';
import { pairsOf, toHiragana, type Word } from '#domain/base/search/words.ts';
import { englishStem } from './english.ts';

/** A term, and how much a match on it says next to a match on a whole word. */
type Weighted = [term: string, weight: number];

const partial = 0.5;

const koreanFunctionWord = new RegExp(
  [
    '^(?:[나내너네니저제그이거것]|우리|저희|[그이저][거것])(?:[가는도를의은을이]|랑|한테|에게)?$',
    '^(?:난|날|넌|널|전|게|걸|건|수|때|좀|더|다|또|안|못|잘|뭘|왜|몇|무슨|어떤|어느|누가|어떻게)$',
    '^(?:그리고|그런데|근데|그래서|그럼|하지만|[한할된해]|해[서요])$',
    // Question words and the light verbs, with any ending.
    '^(?:뭐|무엇|어디|언제|누구|얼마|[했였있없됐]|하[고는지면던]|한다|합니)',
  ].join('|'),
);

/** Chinese pronouns and particles, and Japanese particles and polite endings. They part the words around them. */
const unspacedGrammar =
  /[什怎][么麼]|[我你他她][们們]?|[的了吗嗎呢吧是を]|です|でした|ます|ました|(?<![ぁ-ん])[のはがにでともへ]/;

/** Endings change a Korean word from its second syllable on (먹었어, 먹는), so the first is a term by itself. */
function koreanTerms(word: string): Weighted[] {
  if (koreanFunctionWord.test(word)) return [];
  const pairs = pairsOf(nounOf(word, 2)).map((pair): Weighted => [pair, 1]);
  return [...pairs, [word.charAt(0), partial]];
}

function unspacedTerms(run: string): Weighted[] {
  // A pair with hiragana in it is often only an ending.
  const pairs = pairsOf(run).map((pair): Weighted => [toHiragana(pair), /[ぁ-ん]/.test(pair) ? partial : 1]);
  const ideographs = run.match(/\p{sc=Han}/gu) ?? [];
  return [...pairs, ...ideographs.map((ideograph): Weighted => [ideograph, partial])];
}

function termsOfWord({ script, text }: Word): Weighted[] {
  switch (script) {
    case 'hangul':
      return koreanTerms(text);
    case 'unspaced':
      return text.split(unspacedGrammar).flatMap(unspacedTerms);
    case 'spaced': {
      const stem = englishStem(text);
      return stem ? [[stem, 1]] : [];
    }
    case 'jamo':
      return [];
  }
}

/** The distinct terms of some words with their weights, in order of appearance. None holds a space. */
export function termsOf(words: Word[]): Map<string, number> {
  return new Map(words.flatMap(termsOfWord));
}
