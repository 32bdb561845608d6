import { isDenied } from './denial.ts';
import { finder, type Span, type Terms } from './terms.ts';
import { around } from './words.ts';

/** Some terms, and when they count. Context never reaches past the sentence, so a text is judged as its sentences are. */
export interface Sense extends Terms {
  /** Longer phrases in which a term means something else. */
  except?: Terms;
  /** They count only in a sentence that has one of these. */
  near?: Terms;
  /** They do not count in a sentence that has one of these. */
  unless?: Terms;
  /** They do not count where they are forbidden or denied, as in "no NSFW". */
  deniable?: boolean;
}

/** Gives the phrase that breaks the rule, if there is one. */
export type Rule = (text: string) => string | undefined;

/** Letters set apart one by one, as in "s.e.x" or "자 살". */
const spacedOut = /(?<![\p{L}\p{N}'])\p{L}(?:[\s.*_·-]\p{L}(?![\p{L}\p{N}'])){1,30}/gu;

function fold(text: string): string {
  return text
    .replace(/\p{Cf}/gu, '')
    .replace(/[！？]/g, '$&\n')
    .normalize('NFKC')
    .replace(/[‘’]/g, "'")
    .replace(/\{\{user\}\}/gi, 'user')
    .replace(/\s+/g, (space) => (space.includes('\n') ? '\n' : ' '))
    .replace(/(?<=[ぁ-ヿ一-鿿]) (?=[ぁ-ヿ一-鿿])/g, '');
}

// Several rules read one text in a row.
let latest = { text: '', forms: [''] };

function formsOf(text: string): string[] {
  if (text !== latest.text) {
    const folded = fold(text);
    const joined = folded.replace(spacedOut, (letters) => letters.replace(/\P{L}/gu, ''));
    latest = { text, forms: [...new Set([folded, joined])] };
  }
  return latest.forms;
}

function compileSense({ except = {}, near, unless = {}, deniable, ...terms }: Sense): Rule {
  const [findTerms, findExceptions, findUnless] = [finder(terms), finder(except), finder(unless)];
  const findNear = near && finder(near);

  function fitsSentence(text: string, { start, end }: Span): boolean {
    const { before, after } = around(text, start, end);
    const sentence = before + text.slice(start, end) + after;
    if (findNear?.(sentence).length === 0 || findUnless(sentence).length > 0) return false;
    return !(deniable && isDenied(before, after));
  }

  return (text) => {
    const found = findTerms(text);
    if (found.length === 0) return undefined;
    const excepted = new Uint8Array(text.length);
    for (const { start, end } of findExceptions(text)) excepted.fill(1, start, end);
    const span = found.find(
      (term) => !excepted.subarray(term.start, term.end).includes(1) && fitsSentence(text, term),
    );
    if (!span) return undefined;
    // A Korean stem is quoted with its ending.
    return text.slice(span.start, span.end) + (/^[가-힣]{0,6}/.exec(text.slice(span.end))?.[0] ?? '');
  };
}

export function matcher(...senses: Sense[]): Rule {
  const rules = senses.map(compileSense);
  return (text) => {
    for (const form of formsOf(text))
      for (const rule of rules) {
        const phrase = rule(form);
        if (phrase !== undefined) return phrase.trim();
      }
    return undefined;
  };
}
