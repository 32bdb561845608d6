export { composeSheet } from './compose.ts';
export { generatedSheet, type GeneratedSheet } from './generated.ts';
export { lookOf, portraitPrompt } from './portrait.ts';
export { sheetPrompt } from './prompt.ts';
export { fitSheet } from './fit.ts';
