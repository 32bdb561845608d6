import type { MessagePort } from 'node:worker_threads';
import { AppError, isDiskFull, type ErrorCode, type ErrorDetails } from '#server/platform/errors.ts';
import { tasks, type TaskContext } from './tasks.ts';

export interface Order {
  name: keyof typeof tasks;
  input: unknown;
  progress: MessagePort;
}

/** An error loses its class and its code between threads, so a refusal crosses as data. */
export type Outcome = { result: unknown } | { refusal: ErrorCode; details: ErrorDetails };

/** What each thread of the pool runs. */
export default async function work({ name, input, progress }: Order): Promise<Outcome> {
  const task: (input: never, context: TaskContext) => Promise<unknown> = tasks[name];
  let told = 0;
  function tell(fraction: number): void {
    if (fraction - told >= 0.01) progress.postMessage((told = fraction));
  }
  try {
    return { result: await task(input as never, { progress: tell }) };
  } catch (error) {
    if (isDiskFull(error)) return { refusal: 'server.diskFull', details: { status: 503 } };
    if (error instanceof AppError) return { refusal: error.code, details: error.details };
    throw error;
  }
}
