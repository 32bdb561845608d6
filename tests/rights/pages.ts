import type { ServerBuild } from '@remix-run/node';
import { loadBuiltFrontend } from '#server/http/frontend.ts';
import type { Site } from '#tests/support/site.ts';
import type { Browser } from './scene.ts';

const { routes } = (await loadBuiltFrontend()).build as ServerBuild;

function patternOf(id: string | undefined): string[] {
  const route = id === undefined ? undefined : routes[id];
  return route ? [...patternOf(route.parentId), ...(route.path ? [route.path] : [])] : [];
}

/** Every route of the build, named after its file. */
export const pages = Object.values(routes).map(({ id, module }) => ({
  id,
  name: id.replace('routes/', ''),
  pattern: `/${patternOf(id).join('/')}`,
  hasLoader: module.loader !== undefined,
  hasAction: module.action !== undefined,
}));

export type Fields = Record<string, string>;

/** The values go in as they are, so that a test can send a malformed one. */
export function pathOf(pattern: string, params: Fields) {
  return pattern.replace(/:(\w+)\??/g, (_match, name: string) => params[name]!);
}

export async function visit(site: Site, browser: Browser, path: string, form?: Fields) {
  const response = await fetch(site.url + path, {
    redirect: 'manual',
    headers: { cookie: browser.cookieHeader() },
    ...(form && { method: 'POST', body: new URLSearchParams(form) }),
  });
  const { status, headers } = response;
  return {
    status,
    next: headers.get('location') ?? headers.get('x-remix-redirect'),
    text: await response.text(),
  };
}
