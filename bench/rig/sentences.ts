import { seededRandom } from '#domain/random.ts';

const random = seededRandom('sentences');

/** An index whose odds fall as 1/rank, as a word's do in real text. */
const zipf = (count: number): number => Math.floor(count ** random.next()) - 1;

const syllable = (): string => String.fromCharCode(0xac00 + ((zipf(1200) * 613) % 11172));
const vocabulary = Array.from({ length: 20_000 }, () => syllable() + syllable() + syllable());

/** Invented Korean words, from a vocabulary as wide as a real one. */
export function sentence(words = 8 + zipf(40)): string {
  return Array.from({ length: words }, () => vocabulary[zipf(vocabulary.length)]).join(' ');
}
