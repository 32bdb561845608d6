export { readDataset, type Sample } from './dataset.ts';
export { recall } from './recall.ts';
export { forgetItems, forgetScope, indexItems } from './store.ts';
export type { PositionRange, Recalled, RecallItem, RecallRequest, RecallServices } from './types.ts';
