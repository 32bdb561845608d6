import type { Failure } from '#domain/failure.ts';
import type { TextKey, TextParams } from './i18n.ts';

type CodeOf<Key> = Key extends `${infer Namespace}:errors.${infer Name}` ? `${Namespace}.${Name}` : never;

/** `chat.replyPending` is the text `errors.replyPending` in chat.json, so a code without a text does not compile. */
export type ErrorCode = CodeOf<TextKey>;

export type ErrorStatus = 400 | 401 | 402 | 403 | 404 | 409 | 413 | 429 | 500 | 503;

export interface ErrorDetails extends Pick<Failure, 'quote' | 'url' | 'phrase' | 'helpLine' | 'removals'> {
  /** 400 unless given. */
  status?: ErrorStatus;
  params?: TextParams;
  /** The input at fault. */
  field?: string;
  /** The text that names that input, where its feature's `fields` do not. */
  labelKey?: string;
  /** Further inputs at fault, so that a form can show them all at once. */
  others?: AppError[];
}

/** The one error that verbs throw. The caller gets its code, and its text in their language. */
export class AppError extends Error {
  constructor(
    readonly code: ErrorCode,
    readonly details: ErrorDetails = {},
  ) {
    super(code);
    this.name = 'AppError';
  }
}

export function codeOf(error: unknown): ErrorCode {
  if (error instanceof AppError) return error.code;
  return isDiskFull(error) ? 'server.diskFull' : 'server.unexpected';
}

/** What a job keeps of its failure, for `errorText` to put into words later. */
export function storedFailureOf(error: unknown): { code: ErrorCode; params?: TextParams } {
  return { code: codeOf(error), params: error instanceof AppError ? error.details.params : undefined };
}

export function isDiskFull(error: unknown): boolean {
  // The system's codes for a disk and a quota, and PostgreSQL's.
  const codes = ['ENOSPC', 'EDQUOT', '53100'];
  return (
    error instanceof Error &&
    (('code' in error && codes.includes(String(error.code))) || isDiskFull(error.cause))
  );
}

/** Throws the faults that were found as one error, if there are any. */
export function throwAll(faults: (AppError | undefined)[]): void {
  const [first, ...others] = faults.filter((fault) => fault !== undefined);
  if (first) throw new AppError(first.code, { ...first.details, others });
}

/** Something for the operator to fix. A command prints its message alone and exits with 1. */
export class OperatorError extends Error {}

/** The innermost cause, in a few words for the operator. A failed query's own message holds its parameters. */
export function reasonOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  if (error.cause instanceof Error) return reasonOf(error.cause);
  return error.message || String((error as NodeJS.ErrnoException).code);
}
