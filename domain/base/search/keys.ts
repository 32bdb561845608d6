import { isNounTail } from './particles.ts';
import { isSpacedLetter, normalize } from './words.ts';

const hangul = /[가-힣]/;

function comparable(text: string, caseSensitive: boolean): string {
  const spaced = normalize(text).replace(/\s+/g, ' ').replaceAll('’', "'").trim();
  return caseSensitive ? spaced : spaced.toLowerCase();
}

// A lorebook tries hundreds of keys on the same text, which is prepared once for them all.
let prepared = { source: '', exact: '', lowered: '' };

function prepare(source: string, caseSensitive: boolean): string {
  if (prepared.source !== source) {
    const exact = comparable(source, true);
    prepared = { source, exact, lowered: exact.toLowerCase() };
  }
  return caseSensitive ? prepared.exact : prepared.lowered;
}

function startsWord(key: string, before: string): boolean {
  const first = key.charAt(0);
  return hangul.test(first) ? !hangul.test(before) : !(isSpacedLetter(first) && isSpacedLetter(before));
}

function endsWord(key: string, after: string): boolean {
  const last = key.charAt(key.length - 1);
  if (hangul.test(last)) return isNounTail(key, /^[가-힣]*/.exec(after)?.[0] ?? '');
  return !(isSpacedLetter(last) && isSpacedLetter(after.charAt(0)));
}

/**
 * Whether a text mentions a key: as a whole word in English, as a word with any particles or the copula in
 * Korean (검을, but not 검사), and anywhere in Japanese and Chinese. The key is plain text, never a pattern.
 * Without `wholeWords`, any key but a Korean one matches inside a word too.
 */
export function matchesKey(
  text: string,
  key: string,
  { caseSensitive = false, wholeWords = true }: { caseSensitive?: boolean; wholeWords?: boolean } = {},
): boolean {
  const wanted = comparable(key, caseSensitive);
  if (wanted === '') return false;
  const source = prepare(text, caseSensitive);
  if (!wholeWords && !hangul.test(wanted)) return source.includes(wanted);
  for (let start = source.indexOf(wanted); start >= 0; start = source.indexOf(wanted, start + 1)) {
    const end = start + wanted.length;
    if (startsWord(wanted, source.charAt(start - 1)) && endsWord(wanted, source.slice(end, end + 16)))
      return true;
  }
  return false;
}
