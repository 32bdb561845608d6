import { isRouteErrorResponse } from '@remix-run/react';

type ErrorKind = 'notFound' | 'forbidden' | 'tooMany' | 'badRequest' | 'failed';

const kinds: Partial<Record<number, ErrorKind>> = {
  401: 'forbidden',
  403: 'forbidden',
  404: 'notFound',
  429: 'tooMany',
};

/** What to tell the user about anything that a route threw. Only the server's localised message is passed on. */
export function describeError(error: unknown): { status: number; kind: ErrorKind; message?: string } {
  if (!isRouteErrorResponse(error)) return { status: 500, kind: 'failed' };
  const { status } = error;
  const message = (error.data as { message?: unknown } | null)?.message;
  return {
    status,
    kind: kinds[status] ?? (status < 500 ? 'badRequest' : 'failed'),
    message: typeof message === 'string' ? message : undefined,
  };
}
