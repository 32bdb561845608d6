/**
 * Patterns by script; the two Chinese scripts share a list. Each is a regular expression with no
 * unbounded repeat, so matching takes time in proportion to the text.
 */
export interface Rules {
  /** A space in a pattern is optional, since Korean spacing varies. */
  ko: string[];
  /** Matched as whole words. */
  en: string[];
  ja: string[];
  zh: string[];
}

/** Letters set apart one by one, as in "s.e.x" or "자 살". */
const spacedOut = /(?<![\p{L}\p{N}'])\p{L}(?:[ .*_·-]\p{L}(?![\p{L}\p{N}'])){1,30}/gu;

function fold(text: string): string {
  return text
    .replace(/\p{Cf}/gu, '')
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[‘’]/g, "'")
    .replace(/\s+/g, ' ');
}

type Forms = Record<'text' | 'folded' | 'joined' | 'packed', string>;

// Several matchers read one text in a row.
let latest: Forms = { text: '', folded: '', joined: '', packed: '' };

function formsOf(text: string): Forms {
  if (text !== latest.text) {
    const folded = fold(text);
    const joined = folded.replace(spacedOut, (letters) => letters.replace(/\P{L}/gu, ''));
    latest = { text, folded, joined, packed: joined.replaceAll(' ', '') };
  }
  return latest;
}

/** Spaces are not simply dropped from Korean or English: that would find 자살 in "혼자 살아요". */
export function matcher({ ko, en, ja, zh }: Rules): (text: string) => boolean {
  const spaced = new RegExp(`${ko.join('|').replaceAll(' ', ' ?')}|\\b(?:${en.join('|')})\\b`, 'u');
  const unspaced = new RegExp([...ja, ...zh].join('|'), 'u');
  return (text) => {
    const { folded, joined, packed } = formsOf(text);
    return spaced.test(folded) || (joined !== folded && spaced.test(joined)) || unspaced.test(packed);
  };
}
