import type { Services } from '#server/platform/context.ts';
import { AppError, type ErrorCode } from '#server/platform/errors.ts';

/** When the cause is ours, the author is at least told which step failed. */
export function failingAs<Result>(
  { log }: Services,
  code: ErrorCode,
  work: Promise<Result>,
): Promise<Result> {
  return work.catch((error: unknown) => {
    if (error instanceof AppError) throw error;
    log.error({ error, code }, 'an author’s work could not be read or written');
    throw new AppError(code, { status: 500 });
  });
}
