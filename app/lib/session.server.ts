import { redirect } from '@remix-run/node';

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
