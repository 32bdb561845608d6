export { matchesKey } from './keys.ts';
export { indexTerms, searchQuery } from './lexemes.ts';
export { nounOf } from './particles.ts';
export { normalize, pairsOf, toHiragana, wordsOf, type Word } from './words.ts';
