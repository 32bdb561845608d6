export { matchesKey } from './keys.ts';
export { indexTerms, searchQuery } from './lexemes.ts';
