export { cardLimits } from './limits.ts';
export { readCard, readLorebook } from './read.ts';
export { writeCardJson, writeCardPng } from './write.ts';
