export {
  defineGeneration,
  generationStarted,
  generationTopic,
  type Generation,
  type Progress,
} from './generations/define.ts';
export { drawOrCompensate } from './generations/draw.ts';
export { generationStatus, getGeneration, unfinishedGenerations, type Status } from './generations/status.ts';
export {
  dismiss,
  generationsOn,
  isRunningOn,
  ownGenerationIds,
  repeatOf,
  unfinishedOn,
} from './generations/subjects.ts';
export { reserveCost, withReservedCost, type Workload } from './models/budget.ts';
export { generateValue, streamText } from './models/calls.ts';
export { capsInput, microsPerDollar, readCaps, setCaps } from './models/caps.ts';
export { freeCallsPerDay, withFreeCall } from './models/free-calls.ts';
export { spending, spendingToday } from './models/spending.ts';
export { copyScope, postItems } from './recall/copy.ts';
export { readDataset, type Sample } from './recall/dataset.ts';
export { englishStem } from './recall/english.ts';
export { recall } from './recall/recall.ts';
export { forgetItems, forgetScope, indexItems } from './recall/store.ts';
export { defineReindexing } from './recall/reindex.ts';
export type { Note, PositionRange, RecallServices } from './recall/types.ts';
