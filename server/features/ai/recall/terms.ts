import { pairsOf, toHiragana, wordsOf, type Word } from '#domain/base/search/words.ts';
import { englishStem } from './english.ts';
import { readKorean } from './korean.ts';

/** A term, and how much a match on it says next to a match on a whole word. */
type Weighted = [term: string, weight: number];

/** A term that weighs less is only a hint. */
export const partial = 0.5;
/** A Korean word's syllables are often words or Chinese roots themselves: 밭 in 텃밭, 손 in 손녀 and 손주. */
const syllables = { alone: 0.8, first: 0.4, later: 0.3, conjugated: 0.2 };
const stems = { sure: 0.8, possible: 0.6 };

const koreanFunctionWord = new RegExp(
  [
    '^(?:[나내너네니저제그이거것]|우리|저희|[그이저][거것])(?:[가는도를의은을이]|랑|한테|에게)?$',
    '^(?:난|날|넌|널|전|게|걸|건|수|때|좀|더|다|또|안|못|잘|왜|무슨|어떤|어느|누가|우릴|[여거저]기서?)$',
    '^(?:그리고|그런데|근데|그래[서도]?|그럼|그러면|그러니까|하지만|[그이저](?:런|렇게)|[한할된해]|해[서요])$',
    // Adverbs of degree and time, interjections, and nouns that cannot stand alone.
    '^(?:너무|정말|진짜|아주|완전|엄청|되게|많이|조금|그냥|같이|제일|가장|바로|꼭|딱|막|참|아마|역시|혹시|각각)$',
    '^(?:아직도?|벌써|이미|이제|지금|요즘|결국|원래|계속|다시|그때|응|아|어|오|음|아니|아뇨)$',
    '^(?:씨[가는도를]?|님|적|줄|데|중|뒤|후|번|전에|때[는도에]|때문에?|대로|만큼|거[야예]요?|거였.*)$',
    // Question words and the light verbs, with any ending.
    '^(?:[뭐뭘뭔몇]|무엇|며칠|어[디딜딘땠때떻쩌]|언제|누[구굴]|얼마|[했였있없됐]|하[고는지면던]|한[다댔]|합니|그랬)',
    // "Do you remember", "do you know" and "did I say" frame a question and are not what it is about.
    '^(?:기억[나났난해했하]|말씀|(?:말|얘기)[했한해하]|알[아지]요?$|아[세시십](?:요|죠|지|니까))',
  ].join('|'),
);
const lightStem = /^(?:[하되있없이않같]|아니|그[렇러])$/;

/** Chinese pronouns and particles, and Japanese particles and polite endings. They part the words around them. */
const unspacedGrammar =
  /[什怎][么麼]|[我你他她][们們]?|[的了吗嗎呢吧是を]|です|でした|ます|ました|(?<![ぁ-ん])[のはがにでともへ]/;

function nounTerms(noun: string): Weighted[] {
  if (noun.length === 1) return [[noun, syllables.alone]];
  return [
    ...pairsOf(noun).map((pair): Weighted => [pair, 1]),
    ...Array.from(noun, (syllable, index): Weighted => [syllable, index ? syllables.later : syllables.first]),
  ];
}

/** A stem of one syllable is marked, so that 사- (buy) does not meet every word with 사 in it. */
function stemTerms(stem: string, weight: number): Weighted[] {
  return (stem.length === 1 ? [`${stem}-`] : pairsOf(stem)).map((term) => [term, weight]);
}

function koreanTerms(word: string): Weighted[] {
  if (koreanFunctionWord.test(word)) return [];
  const { noun, stem } = readKorean(word);
  const asNoun = noun ? nounTerms(noun) : [];
  if (!stem || lightStem.test(stem)) return asNoun;
  // The first syllable still matches where the rules have misread a word.
  return [
    ...asNoun,
    ...stemTerms(stem, noun ? stems.possible : stems.sure),
    [word.charAt(0), syllables.conjugated],
  ];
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

/** The distinct terms of some words with their weights, in order of appearance. None holds a space. Stored items go `stale` when these rules change. */
export function termsOf(words: Word[]): Map<string, number> {
  const terms = new Map<string, number>();
  for (const [term, weight] of words.flatMap(termsOfWord))
    terms.set(term, Math.max(weight, terms.get(term) ?? 0));
  return terms;
}

/** A name as the index holds it. */
export function speakerKey(name: string): string {
  return wordsOf(name)
    .map((word) => word.text)
    .join(' ');
}
