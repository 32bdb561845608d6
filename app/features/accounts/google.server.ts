import type { AppLoadContext } from '@remix-run/node';
import { failureOf } from '#app/lib/action.server.ts';
import { redirectWithFlash } from '#app/lib/flash.server.ts';

/** Back to where the Google button stands, with the reason. */
export function googleRefusal({ signedIn }: AppLoadContext, error: unknown): Promise<Response> {
  return redirectWithFlash(signedIn ? '/settings/security' : '/login', failureOf(error).message, 'error');
}
