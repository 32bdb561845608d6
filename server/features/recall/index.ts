export { readDataset, type Sample } from './dataset.ts';
export { englishStem } from './english.ts';
export { recall } from './recall.ts';
export { forgetItems, forgetScope, indexItems } from './store.ts';
export type { PositionRange, RecallItem, RecallServices } from './types.ts';
