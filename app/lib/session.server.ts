import { randomUUID } from 'node:crypto';
import { redirect } from '@remix-run/node';
import { signOutCookie } from './sign-out.ts';

const placeholderOrigin = 'http://inyeon.invalid';

/** A path on this site, whatever was passed: `//host`, `/\host` and `/.//host` all lead elsewhere. */
export function safeRedirectPath(target: string | null | undefined, fallback = '/'): string {
  if (!target?.startsWith('/') || !URL.canParse(target, placeholderOrigin)) return fallback;
  const url = new URL(target, placeholderOrigin);
  if (url.origin !== placeholderOrigin || url.pathname.startsWith('//')) return fallback;
  return url.pathname + url.search + url.hash;
}

/** To the sign-in page, and back here afterwards. */
export function loginRedirect(request: Request): Response {
  const { pathname, search } = new URL(request.url);
  return redirect(`/login?${new URLSearchParams({ redirectTo: pathname + search }).toString()}`);
}

/** Makes the redirect that ends a sign-out clear the account from this tab, the other tabs and the browser's cache. */
export function signedOut<Answer extends Response>(response: Answer): Answer {
  response.headers.set('X-Remix-Reload-Document', 'true');
  response.headers.set('Clear-Site-Data', '"cache"');
  response.headers.append('Set-Cookie', `${signOutCookie}=${randomUUID()}; Path=/; SameSite=Lax`);
  return response;
}
