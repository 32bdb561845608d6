import { Router, type Request, type Response } from 'express';
import { imageWidths } from '#domain/base/images.ts';
import { features } from '#server/features.ts';
import { readImage } from '#server/features/base/index.ts';
import type { Services } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { contextOf } from './request-context.ts';

const audiences = new Map(features.flatMap((feature) => Object.entries(feature.imageScopes ?? {})));

const notFound = (): AppError => new AppError('server.notFound', { status: 404 });

async function sendImage(services: Services, req: Request, res: Response): Promise<void> {
  const { scope = '', hash = '' } = req.params;
  const width = imageWidths.find((candidate) => String(candidate) === req.params.width);
  const audience = (await audiences.get(scope)?.(await contextOf(services, req, res), hash)) ?? 'nobody';
  if (!width || audience === 'nobody') throw notFound();
  // The content never changes, but who may see it can, so a cache asks each time. That costs no read of the file.
  const tag = `"${hash}"`;
  const isHeld = req.headers['if-none-match']?.includes(tag) ?? false;
  const image = isHeld ? undefined : await readImage(services, hash, width);
  if (!isHeld && !image) throw notFound();
  // A response that renews the session carries its cookie, which no shared cache may hand on.
  const shared = audience === 'everyone' && !res.hasHeader('Set-Cookie');
  res.set({ 'Cache-Control': `${shared ? 'public' : 'private'}, no-cache`, ETag: tag });
  if (audience === 'everyone') res.setHeader('Cross-Origin-Resource-Policy', 'cross-origin');
  if (image) res.type('webp').send(image);
  else res.status(304).end();
}

export function files(services: Services): Router {
  return Router().get('/files/:scope/:hash([0-9a-f]{64})/:width.webp', (req, res, next) => {
    sendImage(services, req, res).catch(next);
  });
}
