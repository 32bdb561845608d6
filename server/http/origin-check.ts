import type { Request, RequestHandler } from 'express';
import type { Config } from '#server/platform/config.ts';
import { AppError } from '#server/platform/errors.ts';
import { bearerOf } from './request-context.ts';

function isOwnOrigin(req: Request, { publicUrl }: Config): boolean {
  const { origin, host, 'sec-fetch-site': site } = req.headers;
  if (site !== undefined && site !== 'same-origin' && site !== 'none') return false;
  // Browsers send Origin with every write. Without it this is a script, which has nobody's cookie but its own.
  if (origin === undefined || origin === publicUrl) return true;
  return site === 'same-origin' || (URL.canParse(origin) && new URL(origin).host === host);
}

/** The one defence against forged requests, for forms, resource routes and tRPC. A token is never sent by accident. */
export function originCheck(config: Config): RequestHandler {
  return (req, _res, next) => {
    const reads = ['GET', 'HEAD', 'OPTIONS'].includes(req.method);
    const allowed = reads || bearerOf(req) !== undefined || isOwnOrigin(req, config);
    next(allowed ? undefined : new AppError('server.crossOrigin', { status: 403 }));
  };
}
