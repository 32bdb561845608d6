import { replace, type LoaderFunctionArgs } from '@remix-run/node';
import { field, optionalField } from '#app/lib/action.server.ts';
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

export const isTicked = (form: FormData, name: string): boolean =>
  ['on', 'true', 'yes', '1'].includes(field(form, name));

/** What every sign-up asks for, also through a provider. */
export function newcomerOf(form: FormData): Inputs['accounts']['signUpNewcomer'] {
  return {
    email: field(form, 'email').trim() || undefined,
    username: field(form, 'username'),
    displayName: field(form, 'displayName'),
    birthDate: field(form, 'birthDate'),
    phone: field(form, 'phone').trim() || undefined,
    terms: isTicked(form, 'terms'),
    privacy: isTicked(form, 'privacy'),
    overseas: isTicked(form, 'overseas'),
    marketing: isTicked(form, 'marketing'),
    edition: optionalField(form, 'edition'),
  };
}
