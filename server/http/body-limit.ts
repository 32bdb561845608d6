import type { Request, RequestHandler, Response } from 'express';
import type { Services } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { contextOf } from './request-context.ts';

const megabyte = 1024 * 1024;
// Both are above what any one input takes, so that an input past its limit gets its own message.
const maxGuestBytes = 2 * megabyte;
export const maxUploadBytes = 100 * megabyte;

async function check(services: Services, req: Request, res: Response): Promise<void> {
  // tRPC counts a chunked body as it reads it. Remix would not, and no browser sends a form that way.
  const chunkedBytes = req.path.startsWith('/api/trpc/') ? maxUploadBytes : Infinity;
  const bytes =
    req.headers['transfer-encoding'] === undefined
      ? Number(req.headers['content-length'] ?? 0)
      : chunkedBytes;
  if (bytes <= maxGuestBytes) return;
  if (bytes > maxUploadBytes) throw new AppError('server.tooLarge', { status: 413 });
  if (!(await contextOf(services, req, res)).user)
    throw new AppError('server.tooLargeForGuest', { status: 413 });
}

/** Refuses a body by its declared size, before any of it is read. */
export function bodyLimit(services: Services): RequestHandler {
  return (req, res, next) => void check(services, req, res).then(() => next(), next);
}
