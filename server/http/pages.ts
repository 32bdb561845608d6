import { createRequestHandler } from '@remix-run/express';
import type { RequestHandler, Response } from 'express';
import type { Locale } from '#domain/locale.ts';
import type { Theme } from '#domain/theme.ts';
import { countVisitor } from '#server/features/earnings/index.ts';
import type { Services } from '#server/platform/context.ts';
import { translator, type Translate } from '#server/platform/i18n.ts';
import { appRouter, type Api } from '#server/router.ts';
import type { Frontend } from './frontend.ts';
import { contextOf } from './request-context.ts';
import { bySection } from './sections.ts';
import { nonceOf } from './security-headers.ts';

/** All that a loader or an action can reach. */
export interface LoadContext {
  api: Api;
  signedIn: boolean;
  /** False when a page that is already open asks for data. */
  isDocument: boolean;
  /** For the absolute addresses that link previews and the sitemap need. */
  origin: string;
  locale: Locale;
  theme: Theme;
  t: Translate;
  cspNonce: string;
  logError: (error: unknown) => void;
  /** Fires when the client leaves early. A Request's own signal stops following it once it is collected. */
  left?: AbortSignal;
  /** Resolves once the client has taken what was sent so far, or has left. Remix itself never waits for it. */
  drained(): Promise<void>;
}

function drained({ writableNeedDrain, socket }: Response): Promise<void> {
  return new Promise((resolve) => {
    if (!writableNeedDrain || !socket || socket.destroyed) return resolve();
    const done = (): void => {
      socket.off('drain', done).off('close', done);
      resolve();
    };
    socket.on('drain', done).on('close', done);
  });
}

function handlerOf(services: Services, { build, mode }: Frontend): ReturnType<typeof createRequestHandler> {
  return createRequestHandler({
    build,
    mode,
    async getLoadContext(req, res) {
      const ctx = await contextOf(services, req, res);
      const { locale, theme } = ctx;
      // Back shows a stored page without asking, even one marked no-cache, and even after signing out.
      res.setHeader('Cache-Control', ctx.user ? 'no-store' : 'private, no-cache');
      const isPrefetch = 'sec-purpose' in req.headers;
      if (req.method === 'GET' && req.headers.accept?.includes('text/html') && !isPrefetch) countVisitor(ctx);
      const api = appRouter.createCaller(req.method === 'GET' ? { ...ctx, pageLoad: {} } : ctx);
      return {
        api,
        signedIn: ctx.user !== null,
        isDocument: !/[?&]_data=/.test(req.url),
        origin: services.config.publicUrl ?? `${req.protocol}://${req.headers.host ?? 'localhost'}`,
        locale,
        theme,
        t: translator(locale),
        cspNonce: nonceOf(res),
        logError: (error) => services.log.error({ error, path: req.path }, 'page failed'),
        left: ctx.request.signal,
        drained: () => drained(res),
      } satisfies LoadContext;
    },
  });
}

export function pages(services: Services, frontend: Frontend): RequestHandler {
  if (typeof frontend.build !== 'function')
    return bySection(frontend.build, (build) => handlerOf(services, { ...frontend, build }));
  const handle = handlerOf(services, frontend);
  return (req, res, next) => void handle(req, res, next);
}
