export { cardLimits } from './limits.ts';
export { readCard, readCharacterFile, readLorebook, readLorebookFile, type CardFile } from './read.ts';
export { listUnused, unusedInCard } from './unused.ts';
export { writeCard, writeCardJson, writeCardPng } from './write.ts';
