import { parse } from 'cookie';
import type { Request, Response } from 'express';
import ipaddr from 'ipaddr.js';
import { createRequestContext } from '#server/features/accounts/index.ts';
import type { RequestContext, RequestInfo, Services } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { isLoopback } from '#server/platform/payment-settings.ts';

/** One IPv6 subscriber holds a whole /64, and could take a new address from it for every request. */
export function networkOf(address: string): string {
  if (!ipaddr.isValid(address) || ipaddr.process(address).kind() === 'ipv4') return address;
  return `${ipaddr.IPv6.networkAddressFromCIDR(`${address}/64`).toString()}/64`;
}

const proxyHeader = /^(forwarded|via|x-forwarded-.+|x-real-ip|(true-)?client-ip|cf-connecting-ip)$/;

/** A bare nginx adds no header, but it speaks HTTP/1.0, and the browser's Origin still names the public site. */
function isProxied({ headers, httpVersion }: Request): boolean {
  const named = [`http://${headers.host ?? ''}`, headers.origin].filter((url) => url !== undefined);
  return (
    httpVersion === '1.0' ||
    Object.keys(headers).some((name) => proxyHeader.test(name)) ||
    named.some((url) => !URL.canParse(url) || !isLoopback(new URL(url).hostname))
  );
}

export function bearerOf(req: Request): string | undefined {
  return /^Bearer\b\s*(.*)$/i.exec(req.headers.authorization ?? '')?.[1];
}

function isHttps({ config }: Services, req: Request): boolean {
  return req.secure || Boolean(config.publicUrl?.startsWith('https:'));
}

function leaving(res: Response): AbortSignal {
  const left = new AbortController();
  // A refusal, so that work which stops for it is not logged as a fault.
  const leave = (): void => left.abort(new AppError('server.abandoned'));
  if (res.destroyed) leave();
  else res.once('close', () => res.writableFinished || leave());
  return left.signal;
}

export function requestInfo(services: Services, req: Request, res: Response): RequestInfo {
  const cookies = parse(req.headers.cookie ?? '');
  return {
    ip: networkOf(req.ip ?? 'unknown'),
    bearer: bearerOf(req),
    acceptLanguage: req.headers['accept-language'],
    userAgent: req.headers['user-agent'],
    proxied: isProxied(req),
    fetchSite: req.get('Sec-Fetch-Site'),
    signal: leaving(res),
    cookie: (name) => cookies[name],
    setCookie(name, value, maxAge) {
      if (!res.headersSent)
        res.cookie(name, value, { maxAge, httpOnly: true, sameSite: 'lax', secure: isHttps(services, req) });
    },
  };
}

const contexts = new WeakMap<Request, Promise<RequestContext>>();

/** Made once for a request, however many steps ask who is calling. */
export function contextOf(services: Services, req: Request, res: Response): Promise<RequestContext> {
  const context = contexts.get(req) ?? createRequestContext(services, requestInfo(services, req, res));
  contexts.set(req, context);
  return context;
}
