import { once } from 'node:events';
import { unescape } from 'node:querystring';
import type { Request, RequestHandler, Response } from 'express';
import { bodyLimits, megabyte } from '#domain/bodies.ts';
import type { Services } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { createLanes } from '#server/platform/shares.ts';
import type { Meta } from '#server/platform/trpc.ts';
import { appRouter } from '#server/router.ts';
import { contextOf } from './request-context.ts';

export const apiPath = '/api/trpc';
export const mostStreamsForMember = 32;

interface Definition {
  type: string;
  meta?: Meta;
}

const definitions = new Map(
  Object.entries(appRouter._def.procedures as object).map(([path, { _def }]) => [path, _def as Definition]),
);

/** The procedures that a request calls, which are several in a batch. Undefined for a page. */
export function proceduresOf({ baseUrl, path }: Request): Definition[] | undefined {
  const address = baseUrl + path;
  // Express matches a mount in any letter case.
  if (!address.toLowerCase().startsWith(`${apiPath}/`)) return undefined;
  const names = unescape(address.slice(address.lastIndexOf('/') + 1)).split(',');
  return names.flatMap((name) => definitions.get(name) ?? []);
}

export function bodyLimitOf(req: Request): number {
  const procedures = proceduresOf(req);
  if (!procedures) return req.is('multipart') ? bodyLimits.formBytes : bodyLimits.longTextBytes;
  return Math.max(bodyLimits.usualBytes, ...procedures.map(({ meta }) => meta?.bodyBytes ?? 0));
}

export function bodyTooLarge(limit: number): AppError {
  return new AppError('server.bodyTooLarge', { status: 413, params: { max: Math.ceil(limit / megabyte) } });
}

/** Decides from its headers whether a request may go on, before any of its body is read. */
export function admission(services: Services): RequestHandler {
  const largeBodies = createLanes(Infinity);
  const streams = new Map<string, number>();

  async function admitStream(req: Request, res: Response): Promise<void> {
    const { user } = await contextOf(services, req, res);
    if (!user || res.destroyed) return;
    const count = (change: number): void => {
      const open = (streams.get(user.id) ?? 0) + change;
      if (open > 0) streams.set(user.id, open);
      else streams.delete(user.id);
    };
    if (streams.get(user.id) === mostStreamsForMember)
      throw new AppError('server.tooMuchAtOnce', { status: 429 });
    count(1);
    res.once('close', () => count(-1));
  }

  async function admitBody(req: Request, res: Response): Promise<void> {
    const limit = bodyLimitOf(req);
    // tRPC counts a chunked body as it reads it. Remix would not, and no browser sends a form that way.
    const chunkedBytes = proceduresOf(req) ? limit : Infinity;
    const bytes = req.headers['transfer-encoding']
      ? chunkedBytes
      : Number(req.headers['content-length'] ?? 0);
    if (bytes <= bodyLimits.usualBytes) return;
    if (bytes > limit) throw bodyTooLarge(limit);
    const { user, request } = await contextOf(services, req, res);
    if (!user && bytes > bodyLimits.guestBytes)
      throw new AppError('server.tooLargeForGuest', { status: 413 });
    if (!user) return;
    // A member's next large body stays unread until this one is answered.
    await new Promise<void>((admit, refuse) => {
      const hold = async (): Promise<void> => {
        admit();
        if (!res.destroyed) await once(res, 'close');
      };
      largeBodies(user.id, hold, request.signal).catch(refuse);
    });
  }

  async function admit(req: Request, res: Response): Promise<void> {
    if (proceduresOf(req)?.some(({ type }) => type === 'subscription')) await admitStream(req, res);
    await admitBody(req, res);
  }

  return (req, res, next) => void admit(req, res).then(() => next(), next);
}
