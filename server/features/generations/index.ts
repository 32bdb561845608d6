export { defineGeneration, type Generation, type Progress } from './define.ts';
export { runningGenerations } from './status.ts';
