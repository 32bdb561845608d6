// The baseline for pages: the same build under Express and compression alone. Each loader returns what the real one
// returned earlier, so the markup is the same, with no session, procedure, database, security header or log behind it.
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { createRequestHandler } from '@remix-run/express';
import type { AppLoadContext, LoaderFunctionArgs, ServerBuild } from '@remix-run/node';
import compression from 'compression';
import express from 'express';
import { createElement } from 'react';
import { loadBuiltFrontend } from '#server/http/frontend.ts';
import { bySection } from '#server/http/sections.ts';
import { emptyPath } from './paths.ts';

/** By a page's path, then by a route's id. */
export type Recorded = Record<string, Record<string, unknown>>;

const [recorded] = (await once(process, 'message')) as [Recorded];
const build = (await loadBuiltFrontend()).build as ServerBuild;

const routes = Object.entries(build.routes).map(([id, route]) => {
  function loader({ request }: LoaderFunctionArgs): unknown {
    const { pathname, search } = new URL(request.url);
    return recorded[pathname + search]?.[id] ?? null;
  }
  return [id, { ...route, module: { ...route.module, loader: route.module.loader && loader } }];
});

function handlerOf(part: ServerBuild): ReturnType<typeof createRequestHandler> {
  return createRequestHandler({
    build: part,
    mode: 'production',
    getLoadContext: () => ({ locale: 'ko', cspNonce: 'x'.repeat(24) }) as AppLoadContext,
  });
}

const handle = bySection(
  { ...build, routes: Object.fromEntries(routes) as ServerBuild['routes'] },
  handlerOf,
);

const place = { id: 'root', path: emptyPath };
const handleEmpty = handlerOf({
  ...build,
  routes: { root: { ...place, module: { default: () => createElement('html') } } },
  assets: {
    ...build.assets,
    routes: { root: { ...build.assets.routes.root, ...place } },
  } as ServerBuild['assets'],
});
const server = express()
  .use(compression())
  .get(emptyPath, (req, res, next) => void handleEmpty(req, res, next))
  .use(handle)
  .listen(0, '127.0.0.1', () => process.send?.(`http://127.0.0.1:${(server.address() as AddressInfo).port}`));
process.on('disconnect', () => process.exit());
