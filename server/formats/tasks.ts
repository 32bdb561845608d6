import { readCharacterFile, readLorebookFile } from './cards/read.ts';
import { writeCard } from './cards/write.ts';
import { cutManuscript, readManuscriptInPieces, writeBook } from './manuscripts/tasks.ts';
import { writeWorkbookFile } from './workbook.ts';

export interface TaskContext {
  /** From 0 to 1. It may be called often, since only whole percents are passed on. */
  progress(fraction: number): void;
}

/** What `ctx.workers` can run. Inputs and results are copied between threads, so they are plain data. */
export const tasks = {
  readCharacterFile,
  readLorebookFile,
  writeCard,
  writeWorkbookFile,
  readManuscriptInPieces,
  cutManuscript,
  writeBook,
} satisfies Record<string, (input: never, context: TaskContext) => Promise<unknown>>;
