import type { CardData } from '#domain/characters/cards/card.ts';
import type { CleanedCard } from '#server/features/base/index.ts';
import type { AppError } from '#server/platform/errors.ts';
import { readExpressions } from './cards/expressions.ts';
import { readCharacterFile, readLorebookFile } from './cards/read.ts';
import { writeCard } from './cards/write.ts';
import { prepareChat } from './chats/prepare.ts';
import { cutManuscript, readManuscriptInPieces, writeBook } from './manuscripts/tasks.ts';
import { writeWorkbookFile } from './workbook.ts';

export interface TaskContext {
  /** From 0 to 1. It may be called often, since only whole percents are passed on. */
  progress(fraction: number): void;
}

// The safety rules, for a card of megabytes. Loaded when asked for, since no other task needs them.

async function judgeFields(input: {
  age: number;
  fields: [string, unknown][];
}): Promise<Pick<AppError, 'code' | 'details'>[]> {
  const { faultsIn } = await import('#server/features/base/index.ts');
  return faultsIn(input.age, input.fields).map(({ code, details }) => ({ code, details }));
}

async function cleanCard(data: CardData): Promise<CleanedCard> {
  return (await import('#server/features/base/index.ts')).cardForMinor(data);
}

/** What `ctx.workers` can run. Inputs and results are copied between threads, so they are plain data. */
export const tasks = {
  readCharacterFile,
  readLorebookFile,
  readExpressions,
  writeCard,
  judgeFields,
  cleanCard,
  prepareChat,
  writeWorkbookFile,
  readManuscriptInPieces,
  cutManuscript,
  writeBook,
} satisfies Record<string, (input: never, context: TaskContext) => Promise<unknown>>;
