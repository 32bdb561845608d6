import type { ServerBuild } from '@remix-run/node';
import type { RequestHandler } from 'express';

type Routes = ServerBuild['routes'];

/** The fixed first part of a route's address, or undefined for one that can match under any. */
function sectionOf(routes: Routes, id: string | undefined): string | undefined {
  const route = id === undefined ? undefined : routes[id];
  if (!route) return undefined;
  return sectionOf(routes, route.parentId) ?? /^[\w.-]+(?=\/|$)/.exec(route.path ?? '')?.[0];
}

/**
 * Remix ranks and compiles every route three times for each page, which took an eighth of its time.
 * So each first part of an address, such as `novels`, gets a build with only the routes that can match under it.
 */
export function buildsBySection(build: ServerBuild): Map<string, ServerBuild> {
  function within<Route>(section: string, all: Record<string, Route>): Record<string, Route> {
    return Object.fromEntries(
      Object.entries(all).filter(([id]) => (sectionOf(build.routes, id) ?? section) === section),
    );
  }
  const sections = new Set(Object.keys(build.routes).map((id) => sectionOf(build.routes, id) ?? ''));
  return new Map(
    Array.from(sections, (section) => [
      section,
      {
        ...build,
        routes: within(section, build.routes),
        assets: { ...build.assets, routes: within(section, build.assets.routes) },
      },
    ]),
  );
}

type PageHandler = (...args: Parameters<RequestHandler>) => Promise<void>;

export function bySection(
  whole: ServerBuild,
  handlerOf: (build: ServerBuild) => PageHandler,
): RequestHandler {
  const anywhere = handlerOf(whole);
  const handlers = new Map(
    Array.from(buildsBySection(whole), ([section, build]) => [section, handlerOf(build)]),
  );
  return (req, res, next) => void (handlers.get(req.path.split('/')[1] ?? '') ?? anywhere)(req, res, next);
}
