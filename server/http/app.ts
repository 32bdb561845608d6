import compression from 'compression';
import express, { type Express } from 'express';
import { verificationPath } from '#domain/accounts/identity.ts';
import type { Services } from '#server/platform/context.ts';
import type { Metrics } from '#server/platform/metrics.ts';
import { admission, apiPath } from './admission.ts';
import { api } from './api.ts';
import { errorResponse } from './errors.ts';
import { files } from './files.ts';
import type { Frontend } from './frontend.ts';
import { installable } from './installable.ts';
import { originCheck } from './origin-check.ts';
import { pages } from './pages.ts';
import { paymentWebhook } from './payment-webhook.ts';
import { probes } from './probes.ts';
import { requestLog } from './request-log.ts';
import { portOneSources, securityHeaders } from './security-headers.ts';

/** prom-client is loaded only when somebody can read it. */
async function metricsOf(services: Services): Promise<Metrics | undefined> {
  if (!services.config.metricsToken) return undefined;
  return (await import('#server/platform/metrics.ts')).createMetrics(services);
}

/** All that a worker serves. */
export async function createProbeApp(services: Services): Promise<Express> {
  return express()
    .disable('x-powered-by')
    .use(probes(services, await metricsOf(services)));
}

export async function createApp(services: Services, frontend: Frontend): Promise<Express> {
  const { config } = services;
  const metrics = await metricsOf(services);

  return express()
    .set('trust proxy', config.trustProxy)
    .set('query parser', false)
    .use(securityHeaders(config))
    .use(
      verificationPath,
      securityHeaders(config, config.verification.provider === 'portone' ? portOneSources : undefined),
    )
    .use(probes(services, metrics))
    .use(requestLog(services, metrics))
    .use(paymentWebhook(services))
    .use(compression())
    .use(frontend.assets, installable())
    .use(originCheck(config), admission(services))
    .use(apiPath, api(services))
    .use(files(services))
    .use(pages(services, frontend))
    .use(errorResponse(services));
}
