import { parse } from 'cookie';
import type { ErrorRequestHandler } from 'express';
import { isLocale, negotiateLocale } from '#domain/locale.ts';
import { AppError } from '#server/platform/errors.ts';
import { describeFailure } from '#server/platform/failures.ts';
import type { Log } from '#server/platform/log.ts';

/** Express marks what the request got wrong, such as a malformed path, with a 4xx status. */
function isClientError(error: unknown): boolean {
  return error instanceof Error && 'status' in error && Number(error.status) < 500;
}

/** For what is refused before it reaches a page or a procedure. */
export function errorResponse(log: Log): ErrorRequestHandler {
  return (error: unknown, req, res, _next) => {
    const chosen = parse(req.headers.cookie ?? '')['preferred-language'];
    const locale = isLocale(chosen) ? chosen : negotiateLocale(req.headers['accept-language']);
    const { status, message } = describeFailure(
      locale,
      isClientError(error) ? new AppError('server.badRequest') : error,
    );
    if (status === 500 && !req.socket.destroyed) log.error({ error, path: req.path }, 'request failed');
    if (res.headersSent) res.destroy();
    else res.status(status).type('text').send(message);
  };
}
