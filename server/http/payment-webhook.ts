import express, { type Router } from 'express';
import { receivePaymentEvent } from '#server/features/billing/index.ts';
import type { Services } from '#server/platform/context.ts';

/** The signature covers the exact bytes, so the body is read raw. Any error is a 5xx, and Stripe sends it again. */
export function paymentWebhook(services: Services): Router {
  const rawBody = express.raw({ type: () => true, limit: '1mb' });
  return express.Router().post('/api/webhooks/stripe', rawBody, (req, res, next) => {
    const body = Buffer.isBuffer(req.body) ? req.body : Buffer.alloc(0);
    receivePaymentEvent(services, body, req.get('Stripe-Signature') ?? '').then(
      (received) => res.status(received ? 200 : 400).json({ received }),
      next,
    );
  });
}
