import { Router, type Request, type Response } from 'express';
import { imageWidths } from '#domain/images.ts';
import { features } from '#server/features.ts';
import { readImage } from '#server/features/images/index.ts';
import type { Services } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { contextOf } from './request-context.ts';

const audiences = new Map(features.flatMap((feature) => Object.entries(feature.imageScopes ?? {})));

async function sendImage(services: Services, req: Request, res: Response): Promise<void> {
  const { scope = '', hash = '' } = req.params;
  const width = imageWidths.find((candidate) => String(candidate) === req.params.width);
  const audience = (await audiences.get(scope)?.(await contextOf(services, req, res), hash)) ?? 'nobody';
  const image = width && audience !== 'nobody' && (await readImage(services, hash, width));
  if (!image) throw new AppError('server.notFound', { status: 404 });
  // A response that renews the session carries its cookie, which no shared cache may hand on.
  const shared = audience === 'everyone' && !res.hasHeader('Set-Cookie');
  // The content never changes, but who may see it can, so shared caches keep it only briefly.
  res.setHeader('Cache-Control', shared ? 'public, max-age=86400, s-maxage=300' : 'private, no-cache');
  if (audience === 'everyone') res.setHeader('Cross-Origin-Resource-Policy', 'cross-origin');
  res.type('webp').send(image);
}

export function files(services: Services): Router {
  return Router().get('/files/:scope/:hash([0-9a-f]{64})/:width.webp', (req, res, next) => {
    sendImage(services, req, res).catch(next);
  });
}
