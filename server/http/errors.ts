import type { ErrorRequestHandler } from 'express';
import { preferencesOf } from '#server/features/accounts/index.ts';
import type { Services } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { describeFailure, isOurFault } from '#server/platform/failures.ts';
import { proceduresOf } from './admission.ts';
import { requestInfo } from './request-context.ts';

/** Express marks what the request got wrong, such as a malformed path, with a 4xx status. */
function isClientError(error: unknown): boolean {
  return error instanceof Error && 'status' in error && Number(error.status) < 500;
}

/** For what is refused before it reaches a page or a procedure. */
export function errorResponse(services: Services): ErrorRequestHandler {
  return (error: unknown, req, res, _next) => {
    const { locale } = preferencesOf(requestInfo(services, req, res), null);
    const failure = describeFailure(locale, isClientError(error) ? new AppError('server.badRequest') : error);
    if (isOurFault(failure) && !req.socket.destroyed)
      services.log.error({ error, path: req.path }, 'request failed');
    if (res.headersSent) res.destroy();
    // In a procedure's own shape, which the typed client reads.
    else if (proceduresOf(req))
      res.status(failure.status).json({
        error: { message: failure.message, code: -32600, data: { httpStatus: failure.status, failure } },
      });
    else res.status(failure.status).type('text').send(failure.message);
  };
}
