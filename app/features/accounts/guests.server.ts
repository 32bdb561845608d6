import { replace, type LoaderFunctionArgs } from '@remix-run/node';
import { field } from '#app/lib/action.server.ts';
import type { Inputs } from '#app/lib/api.ts';
import { safeRedirectPath } from '#app/lib/session.server.ts';

/** Where to go after signing in or up. */
export function destination(request: Request): string {
  return safeRedirectPath(new URL(request.url).searchParams.get('redirectTo'));
}

/** The loader of a page for guests: anyone who is signed in goes straight on. */
export function guestsOnly({ request, context }: LoaderFunctionArgs): null {
  if (context.signedIn) throw replace(destination(request));
  return null;
}

/** What every sign-up asks for, Google's too. */
export function newcomerOf(form: FormData): Inputs['accounts']['signUpWithGoogle'] {
  return {
    username: field(form, 'username'),
    displayName: field(form, 'displayName'),
    birthDate: field(form, 'birthDate'),
    phone: field(form, 'phone').trim() || undefined,
    terms: ['on', 'true', 'yes', '1'].includes(field(form, 'terms')),
  };
}
