export { sampleCharacters } from './samples/index.ts';
export { demoSheet } from './sheet.ts';
