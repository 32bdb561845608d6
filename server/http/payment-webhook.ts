import express, { type Router } from 'express';
import { receivePaymentEvent } from '#server/features/billing/index.ts';
import type { Services } from '#server/platform/context.ts';

/** Stripe's signature covers the exact bytes, so the body is read raw. After an error, the provider sends it again. */
export function paymentWebhook(services: Services): Router {
  const rawBody = express.raw({ type: () => true, limit: '1mb' });
  const router = express.Router();
  for (const provider of ['stripe', 'toss'] as const)
    router.post(`/api/webhooks/${provider}`, rawBody, (req, res, next) => {
      const body = Buffer.isBuffer(req.body) ? req.body : Buffer.alloc(0);
      receivePaymentEvent(services, provider, body, req.get('Stripe-Signature') ?? '').then(
        (received) => res.status(received ? 200 : 400).json({ received }),
        next,
      );
    });
  return router;
}
