import { DrizzleQueryError } from 'drizzle-orm';
import { pino, type Logger } from 'pino';
import type { Config } from './config.ts';

export type Log = Logger;

interface LoggedError {
  type: string;
  message?: string;
  code?: unknown;
  stack?: string;
  cause?: LoggedError;
}

/** A failed query's message holds its parameters, which can be chat text or a secret. */
function loggable(error: unknown): LoggedError {
  if (!(error instanceof Error)) return { type: typeof error };
  return {
    type: error.name,
    message: error instanceof DrizzleQueryError ? error.query : error.message,
    code: 'code' in error ? error.code : undefined,
    stack: error.stack
      ?.split('\n')
      .filter((line) => line.startsWith('    at '))
      .join('\n'),
    cause: error.cause === undefined ? undefined : loggable(error.cause),
  };
}

/** Log an error as `log.error({ error }, 'what failed')`. */
export function createLog(level: Config['logLevel']): Log {
  return pino({ level, base: undefined, serializers: { error: loggable } }, process.stderr);
}
