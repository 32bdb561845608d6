import { timingSafeEqual } from 'node:crypto';
import { Router, type RequestHandler } from 'express';
import type { Services } from '#server/platform/context.ts';
import type { Metrics } from '#server/platform/metrics.ts';
import { databaseAnswers, diskIsFull } from '#server/platform/readiness.ts';
import { sha256 } from '#server/platform/secrets.ts';
import { bearerOf } from './request-context.ts';

function serveMetrics(metrics: Metrics, token: string): RequestHandler {
  return (req, res, next) => {
    if (!timingSafeEqual(Buffer.from(sha256(bearerOf(req) ?? '')), Buffer.from(sha256(token)))) {
      res
        .status(401)
        .set('WWW-Authenticate', 'Bearer')
        .type('text')
        .send('Send METRICS_TOKEN as a bearer token.');
      return;
    }
    metrics.render().then((text) => res.type(metrics.contentType).send(text), next);
  };
}

/** What a load balancer, a supervisor and Prometheus ask for. */
export function probes(services: Services, metrics: Metrics | undefined): Router {
  const { metricsToken } = services.config;
  const router = Router()
    .use(['/livez', '/healthz', '/metrics'], (_req, res, next) => {
      res.set('Cache-Control', 'no-store');
      next();
    })
    .get('/livez', (_req, res) => void res.json({ status: 'ok' }))
    .get('/healthz', (_req, res) => {
      // A full disk is no reason to take the site from its readers, so that is still a 200.
      void Promise.all([databaseAnswers(services), diskIsFull(services)]).then(([ready, isFull]) =>
        res.status(ready ? 200 : 503).json({ status: !ready ? 'no-database' : isFull ? 'disk-full' : 'ok' }),
      );
    });
  return metrics && metricsToken ? router.get('/metrics', serveMetrics(metrics, metricsToken)) : router;
}
