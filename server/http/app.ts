import { createExpressMiddleware } from '@trpc/server/adapters/express';
import compression from 'compression';
import express, { type Express } from 'express';
import type { Services } from '#server/platform/context.ts';
import { appRouter } from '#server/router.ts';
import { bodyLimit, maxUploadBytes } from './body-limit.ts';
import { errorResponse } from './errors.ts';
import { files } from './files.ts';
import type { Frontend } from './frontend.ts';
import { originCheck } from './origin-check.ts';
import { pages } from './pages.ts';
import { paymentWebhook } from './payment-webhook.ts';
import { contextOf } from './request-context.ts';
import { securityHeaders } from './security-headers.ts';

export function createApp(services: Services, frontend: Frontend): Express {
  const { config } = services;
  const trpc = createExpressMiddleware({
    router: appRouter,
    maxBodySize: maxUploadBytes,
    maxBatchSize: 20,
    createContext: ({ req, res }) => contextOf(services, req, res),
    responseMeta: ({ type }) =>
      type === 'subscription' ? {} : { headers: new Headers({ 'Cache-Control': 'no-store' }) },
  });

  return express()
    .set('trust proxy', config.trustProxy)
    .set('query parser', false)
    .use(securityHeaders(config))
    .get('/healthz', (_req, res) => void res.set('Cache-Control', 'no-store').json({ status: 'ok' }))
    .use(paymentWebhook(services))
    .use(compression())
    .use(frontend.assets)
    .use(originCheck(config), bodyLimit(services))
    .use('/api/trpc', trpc)
    .use(files(services))
    .use(pages(services, frontend))
    .use(errorResponse(services));
}
