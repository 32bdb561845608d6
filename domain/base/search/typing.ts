// Plain arithmetic on code points: whatever a page takes from es-hangul is sent with every page.
const firstSyllable = 0xac00;
const [vowels, finals] = [21, 28];
const initials = 'ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ';
/** The key that each final consonant ends with, from the first on. */
const lastKeys = 'ㄱㄲㅅㄴㅈㅎㄷㄹㄱㅁㅂㅅㅌㅍㅎㅁㅂㅅㅅㅆㅇㅈㅊㅋㅌㅍㅎ';
/** For ㅗ, ㅜ and ㅡ, and for the finals ㄱ, ㄴ, ㄹ and ㅂ: how many in a row begin with that key. */
const vowelRuns: Partial<Record<number, number>> = { 8: 4, 13: 4, 18: 2 };
const finalRuns: Partial<Record<number, number>> = { 1: 3, 4: 3, 8: 8, 17: 2 };
/** The first key of each final that takes two. */
const firstKeys: Partial<Record<number, number>> = {
  3: 1,
  5: 4,
  6: 4,
  9: 8,
  10: 8,
  11: 8,
  12: 8,
  13: 8,
  14: 8,
  15: 8,
  18: 17,
};

function syllables(offset: number, count: number): string[] {
  return Array.from({ length: count }, (_, index) => String.fromCharCode(firstSyllable + offset + index));
}

function syllablesOf(initial: string): string[] {
  return syllables(initials.indexOf(initial) * vowels * finals, vowels * finals);
}

/** What a syllable may be once it is finished: 느 may be 늘, and 고 may be 관. */
export function completionsOf(syllable: string): string[] {
  const offset = syllable.charCodeAt(0) - firstSyllable;
  const [vowel, final] = [Math.floor(offset / finals) % vowels, offset % finals];
  return syllables(offset, final > 0 ? (finalRuns[final] ?? 1) : (vowelRuns[vowel] ?? 1) * finals);
}

/** A last consonant may belong to the next syllable: on the way to 하늘, a keyboard shows 한. */
export function splitOf(syllable: string): [finished: string, initial: string] | undefined {
  const code = syllable.charCodeAt(0);
  const final = (code - firstSyllable) % finals;
  if (final === 0) return undefined;
  return [String.fromCharCode(code - final + (firstKeys[final] ?? 0)), lastKeys.charAt(final - 1)];
}

/** An initial stands for every syllable that it begins, and a kana for itself in either script. */
function letterPattern(letter: string): string {
  if (initials.includes(letter)) return `[${letter}${rangeOf(syllablesOf(letter))}]`;
  const shift = /[ぁ-ゖ]/.test(letter) ? 0x60 : /[ァ-ヶ]/.test(letter) ? -0x60 : 0;
  if (shift !== 0) return `[${letter}${String.fromCharCode(letter.charCodeAt(0) + shift)}]`;
  return letter.replace(/[\\^$.*+?()[\]{}|]/, '\\$&');
}

const rangeOf = (syllables: string[]): string => `${syllables[0] ?? ''}-${syllables.at(-1) ?? ''}`;

/**
 * A regular expression, for JavaScript and PostgreSQL alike, that finds what may still be being typed.
 * `gap` is what may stand between two letters.
 */
export function typedPattern(typed: string, gap = ''): string {
  const letters = Array.from(typed);
  const patterns = letters.map(letterPattern);
  const last = letters.at(-1) ?? '';
  if (!/[가-힣]/.test(last)) return patterns.join(gap);
  const endings = [`[${rangeOf(completionsOf(last))}]`, splitOf(last)?.map(letterPattern).join(gap)];
  return [...patterns.slice(0, -1), `(?:${endings.filter(Boolean).join('|')})`].join(gap);
}
