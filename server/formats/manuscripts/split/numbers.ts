const ones =
  'one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'.split(
    ' ',
  );
const tens = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
const romanDigits: Record<string, number> = { i: 1, v: 5, x: 10, l: 50, c: 100 };
const hanPowers: Record<string, number> = { 十: 10, 百: 100, 千: 1000 };

const formalNumerals = '零两兩壹壱貳贰弐參叁参肆伍陸陆柒捌玖拾佰仟';
const plainNumerals = '〇二二一一二二二三三三四五六六七八九十百千';

export const hanNumber = `[〇一二三四五六七八九十百千${formalNumerals}]{1,8}`;

/** A pattern for 1 to 99 in English words. */
export const wordNumbers = `(?:${tens.join('|')})(?:[- ](?:${ones.slice(0, 9).join('|')}))?|${ones.join('|')}`;

function readRoman(written: string): number {
  const values = Array.from(written, (letter) => romanDigits[letter] ?? 0);
  return values.reduce((sum, value, index) => sum + (value < (values[index + 1] ?? 0) ? -value : value), 0);
}

function readHan(written: string): number {
  let total = 0;
  let pending = 0;
  for (const character of Array.from(
    written,
    (numeral) => plainNumerals[formalNumerals.indexOf(numeral)] ?? numeral,
  )) {
    const power = hanPowers[character];
    if (power) total += (pending || 1) * power;
    pending = power ? 0 : pending * 10 + '〇一二三四五六七八九'.indexOf(character);
  }
  return total + pending;
}

function readWords(written: string): number {
  return written
    .split(/[- ]/)
    .reduce(
      (sum, word) => sum + (tens.includes(word) ? (tens.indexOf(word) + 2) * 10 : ones.indexOf(word) + 1),
      0,
    );
}

/** Reads 12, XII, twelve and 十二. */
export function readNumber(written: string): number {
  const lower = written.toLowerCase();
  if (/^\d/.test(lower)) return parseInt(lower, 10);
  if (/^[ivxlc]+$/.test(lower)) return readRoman(lower);
  return /^[a-z]/.test(lower) ? readWords(lower) : readHan(lower);
}
