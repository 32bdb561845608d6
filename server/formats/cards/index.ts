export { cardLimits } from './limits.ts';
export { readCard, readLorebook, type CardFile } from './read.ts';
export { writeCardJson, writeCardPng } from './write.ts';
