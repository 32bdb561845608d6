import { parse } from 'cookie';
import type { Request, Response } from 'express';
import { createRequestContext } from '#server/features/accounts/index.ts';
import type { RequestContext, RequestInfo, Services } from '#server/platform/context.ts';

export function bearerOf(req: Request): string | undefined {
  return /^Bearer\b\s*(.*)$/i.exec(req.headers.authorization ?? '')?.[1];
}

export function isHttps({ config }: Services, req: Request): boolean {
  return req.secure || Boolean(config.publicUrl?.startsWith('https:'));
}

function requestInfo(services: Services, req: Request, res: Response): RequestInfo {
  const cookies = parse(req.headers.cookie ?? '');
  return {
    ip: req.ip ?? 'unknown',
    bearer: bearerOf(req),
    acceptLanguage: req.headers['accept-language'],
    cookie: (name) => cookies[name],
    setCookie(name, value, maxAge) {
      if (!res.headersSent)
        res.cookie(name, value, { maxAge, httpOnly: true, sameSite: 'lax', secure: isHttps(services, req) });
    },
  };
}

export function contextOf(services: Services, req: Request, res: Response): Promise<RequestContext> {
  return createRequestContext(services, requestInfo(services, req, res));
}
