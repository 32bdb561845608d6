export { defineGeneration, generationStarted, type Generation, type Progress } from './define.ts';
export { generationStatus } from './status.ts';
export { isRunningOn, repeatOf, unfinishedOn } from './subjects.ts';
