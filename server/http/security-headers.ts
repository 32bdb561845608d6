import { randomBytes } from 'node:crypto';
import type { ServerResponse } from 'node:http';
import type { RequestHandler } from 'express';
import helmet from 'helmet';
import type { ProviderName } from '#domain/billing/orders.ts';
import type { Config } from '#server/platform/config.ts';

type Use = 'script' | 'connect' | 'frame' | 'form';

const tossHosts = ['https://*.tosspayments.com', 'https://toss.im'];
const stripeScripts = ['https://js.stripe.com', 'https://*.js.stripe.com'];
const paymentHosts: Partial<Record<ProviderName, Partial<Record<Use, string[]>>>> = {
  stripe: {
    script: stripeScripts,
    connect: ['https://api.stripe.com'],
    frame: [...stripeScripts, 'https://hooks.stripe.com'],
  },
  toss: { script: ['https://js.tosspayments.com'], connect: tossHosts, frame: tossHosts, form: tossHosts },
};
const nonces = new WeakMap<ServerResponse, string>();

/** Marks this response's own scripts. */
export function nonceOf(res: ServerResponse): string {
  const nonce = nonces.get(res) ?? randomBytes(16).toString('base64');
  nonces.set(res, nonce);
  return nonce;
}

type Sources = Record<string, (string | typeof ownScripts)[]>;

const ownScripts = (_req: unknown, res: ServerResponse): string => `'nonce-${nonceOf(res)}'`;

/** PortOne frames, or posts to, whichever carrier or certificate service the member chooses, so those cannot be listed. */
export const portOneSources: Sources = {
  scriptSrc: ["'self'", ownScripts, 'https://cdn.portone.io'],
  connectSrc: ["'self'", 'https://*.portone.io', 'https://*.iamport.co', 'https://*.iamport.kr'],
  frameSrc: ['https:'],
  formAction: ["'self'", 'https:'],
};

/** `widened` lets another site in, for the one page that needs it. */
export function securityHeaders(config: Config, widened?: Sources): RequestHandler {
  const payment = (use: Use): string[] =>
    config.payments.flatMap(({ provider }) => paymentHosts[provider]?.[use] ?? []);
  return helmet({
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        scriptSrc: ["'self'", ownScripts, ...payment('script')],
        connectSrc: ["'self'", ...payment('connect')],
        frameSrc: ["'self'", ...payment('frame')],
        styleSrc: ["'self'", "'unsafe-inline'"],
        imgSrc: ["'self'", 'data:', 'blob:'],
        objectSrc: ["'none'"],
        baseUri: ["'none'"],
        formAction: ["'self'", ...payment('form')],
        frameAncestors: ["'none'"],
        ...widened,
      },
    },
    // A provider's pop-up reports back to the page that opened it.
    ...(widened && { crossOriginOpenerPolicy: { policy: 'same-origin-allow-popups' } }),
    // With helmet's `no-referrer`, browsers send `Origin: null` on our own forms.
    referrerPolicy: { policy: 'strict-origin-when-cross-origin' },
    strictTransportSecurity: config.publicUrl?.startsWith('https:') ? { includeSubDomains: false } : false,
    xFrameOptions: { action: 'deny' },
  });
}
