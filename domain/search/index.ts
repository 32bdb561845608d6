export { matchesKey } from './keys.ts';
export { indexTerms, searchQuery, unfinishedQuery } from './lexemes.ts';
export { isNounTail, nounOf } from './particles.ts';
export { typedPattern } from './typing.ts';
export { fold, normalize, pairsOf, toHiragana, wordsOf, type Word } from './words.ts';
