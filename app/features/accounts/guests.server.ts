import { redirect, type LoaderFunctionArgs } from '@remix-run/node';
import { safeRedirectPath } from '#app/lib/session.server.ts';

/** Where to go after signing in or up. */
export function destination(request: Request): string {
  return safeRedirectPath(new URL(request.url).searchParams.get('redirectTo'));
}

/** The loader of a page for guests: anyone who is signed in goes straight on. */
export function guestsOnly({ request, context }: LoaderFunctionArgs): null {
  if (context.signedIn) throw redirect(destination(request));
  return null;
}
