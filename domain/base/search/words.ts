/** `jamo` is bare Korean letters (ㅅㅇ), `unspaced` is Chinese and Japanese, and `spaced` is every other script. */
export type Script = 'hangul' | 'jamo' | 'unspaced' | 'spaced';

export interface Word {
  script: Script;
  text: string;
}

const unspaced = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー`;
const spacedLetter = String.raw`(?![\p{sc=Hangul}${unspaced}])[\p{L}\p{N}]`;
const wordPattern = new RegExp(String.raw`[가-힣]+|[ㄱ-ㅣ]+|[${unspaced}]+|(?:${spacedLetter}\p{M}*)+`, 'gu');
const unspacedStart = new RegExp(`^[${unspaced}]`, 'u');
const spacedLetterPattern = new RegExp(spacedLetter, 'u');

/** Far below PostgreSQL's limits on a lexeme and an index entry. */
const longestSpacedWord = 40;

/** One form for NFD and for full and half widths. Bare Korean letters skip NFKC, which would join or change them. */
export function normalize(text: string): string {
  return text.replace(/[^ㄱ-ㆎ]+/g, (part) => part.normalize('NFKC')).replace(/\p{DI}/gu, '');
}

/** Also drops letter case and Latin accents. */
export function fold(text: string): string {
  return normalize(text)
    .toLowerCase()
    .replace(/[à-ɏḀ-ỿ]/g, (letter) => letter.normalize('NFD'))
    .replace(/[\u0300-\u036f]/g, '')
    .replaceAll('ς', 'σ')
    .replaceAll('ß', 'ss');
}

/** Hiragana for katakana, since people type a name in either. */
export function toHiragana(text: string): string {
  return text.replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - 0x60));
}

/** ゆき in 佐藤ゆき. */
export const kanaGivenName = /(?<=^\p{sc=Han}+)[ぁ-ヶー]{2,}$/u;

/** The folded runs of letters and digits in a text, each in one script. */
export function wordsOf(text: string): Word[] {
  return (fold(text).match(wordPattern) ?? []).map((run): Word => {
    if (/^[가-힣]/.test(run)) return { script: 'hangul', text: run };
    if (/^[ㄱ-ㅣ]/.test(run)) return { script: 'jamo', text: run };
    if (unspacedStart.test(run)) return { script: 'unspaced', text: run };
    return { script: 'spaced', text: Array.from(run).slice(0, longestSpacedWord).join('') };
  });
}

export function isSpacedLetter(character: string): boolean {
  return spacedLetterPattern.test(character);
}

/** Every two neighbouring characters. */
export function pairsOf(run: string): string[] {
  const characters = Array.from(run);
  return characters.slice(1).map((character, index) => `${characters[index]}${character}`);
}
