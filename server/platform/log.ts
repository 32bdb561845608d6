import { AsyncLocalStorage } from 'node:async_hooks';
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

const fields = new AsyncLocalStorage<Record<string, string>>();

/** Puts these on every line that the work logs, such as its request's id. */
export function withLogFields(added: Record<string, string>, work: () => void): void {
  fields.run(added, work);
}

/** Log an error as `log.error({ error }, 'what failed')`. */
export function createLog(level: Config['logLevel']): Log {
  return pino(
    {
      level,
      base: undefined,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { error: loggable },
      mixin: () => ({ ...fields.getStore() }),
    },
    process.stderr,
  );
}
