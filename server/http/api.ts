import { Readable } from 'node:stream';
import { parseFormData } from '@remix-run/form-data-parser';
import { createExpressMiddleware } from '@trpc/server/adapters/express';
import type { Request as ExpressRequest, RequestHandler } from 'express';
import { bodyLimits, formLimits } from '#domain/bodies.ts';
import type { Services } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import type { Upload } from '#server/platform/upload.ts';
import { appRouter } from '#server/router.ts';
import { bodyLimitOf, bodyTooLarge } from './admission.ts';
import { contextOf } from './request-context.ts';

/** Reads what `asUpload` makes, as it arrives. It returns the files, and leaves the rest as the request's JSON body. */
async function takeFiles(req: ExpressRequest): Promise<Record<string, Upload>> {
  const request = new Request('http://upload', {
    method: 'POST',
    headers: { 'content-type': req.headers['content-type'] ?? '' },
    body: Readable.toWeb(req),
    duplex: 'half',
  } as RequestInit);
  const form = await parseFormData(request, { ...formLimits, maxTotalSize: bodyLimitOf(req) }).catch(() => {
    throw new AppError('server.badRequest');
  });
  const files: [string, Upload][] = [];
  for (const [key, file] of form)
    if (typeof file !== 'string')
      files.push([key, { name: file.name, content: Buffer.from(await file.arrayBuffer()) }]);
  const input = form.get('input');
  if (typeof input === 'string' && input.length > bodyLimits.usualBytes)
    throw bodyTooLarge(bodyLimits.usualBytes);
  req.body = typeof input === 'string' ? input : '{}';
  req.headers['content-type'] = 'application/json';
  return Object.fromEntries(files);
}

export function api(services: Services): RequestHandler {
  function handlerFor(req: ExpressRequest, uploads?: Record<string, Upload>): RequestHandler {
    return createExpressMiddleware({
      router: appRouter,
      maxBodySize: bodyLimitOf(req),
      maxBatchSize: 20,
      // The pages post their queries, which keeps what was typed out of access logs.
      allowMethodOverride: true,
      createContext: async ({ res }) => ({ ...(await contextOf(services, req, res)), uploads }),
      responseMeta: ({ type }) =>
        type === 'subscription' ? {} : { headers: new Headers({ 'Cache-Control': 'no-store' }) },
    });
  }

  return (req, res, next) => {
    if (req.is('multipart')) takeFiles(req).then((uploads) => handlerFor(req, uploads)(req, res, next), next);
    else void handlerFor(req)(req, res, next);
  };
}
