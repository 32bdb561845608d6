export {
  defineGeneration,
  generationStarted,
  generationTopic,
  type Generation,
  type Progress,
} from './define.ts';
export { generationStatus, getGeneration, type Status } from './status.ts';
export { generationsOn, isRunningOn, ownGenerationIds, repeatOf, unfinishedOn } from './subjects.ts';
