import { randomBytes } from 'node:crypto';
import type { ServerResponse } from 'node:http';
import type { RequestHandler } from 'express';
import helmet from 'helmet';
import type { Config } from '#server/platform/config.ts';

const stripeScripts = ['https://js.stripe.com', 'https://*.js.stripe.com'];
const nonces = new WeakMap<ServerResponse, string>();

/** Marks this response's own scripts. */
export function nonceOf(res: ServerResponse): string {
  const nonce = nonces.get(res) ?? randomBytes(16).toString('base64');
  nonces.set(res, nonce);
  return nonce;
}

export function securityHeaders(config: Config): RequestHandler {
  const stripe = config.payments.provider === 'stripe';
  return helmet({
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        scriptSrc: ["'self'", (_req, res) => `'nonce-${nonceOf(res)}'`, ...(stripe ? stripeScripts : [])],
        ...(stripe && {
          connectSrc: ["'self'", 'https://api.stripe.com'],
          frameSrc: [...stripeScripts, 'https://hooks.stripe.com'],
        }),
        styleSrc: ["'self'", "'unsafe-inline'"],
        imgSrc: ["'self'", 'data:', 'blob:'],
        objectSrc: ["'none'"],
        baseUri: ["'none'"],
        formAction: ["'self'"],
        frameAncestors: ["'none'"],
      },
    },
    // With helmet's `no-referrer`, browsers send `Origin: null` on our own forms.
    referrerPolicy: { policy: 'strict-origin-when-cross-origin' },
    strictTransportSecurity: config.publicUrl?.startsWith('https:') ? { includeSubDomains: false } : false,
    xFrameOptions: { action: 'deny' },
  });
}
