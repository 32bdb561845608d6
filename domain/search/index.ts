export { matchesKey } from './keys.ts';
export { indexTerms, searchQuery } from './lexemes.ts';
export { isNounTail, nounOf } from './particles.ts';
export { fold, normalize, pairsOf, toHiragana, wordsOf, type Word } from './words.ts';
