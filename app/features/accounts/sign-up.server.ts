import type { ActionFunctionArgs, AppLoadContext, TypedResponse } from '@remix-run/node';
import { failureOf } from '#app/lib/action.server.ts';
import type { Outputs } from '#app/lib/api.ts';
import { redirectWithFlash } from '#app/lib/flash.server.ts';
import { identityProviders, type IdentityProviderName } from '#domain/accounts/sign-up.ts';
import { destination, newcomerOf } from './guests.server.ts';
import { giftsText } from './rewards/toasts.server.ts';

export function providerOf(params: ActionFunctionArgs['params']): IdentityProviderName {
  const provider = identityProviders.find((name) => name === params.provider);
  if (!provider) throw new Response(null, { status: 404 });
  return provider;
}

/** Back to where the provider's button stands, with the reason. */
export function providerRefusal({ signedIn }: AppLoadContext, error: unknown): Response {
  return redirectWithFlash(signedIn ? '/settings/security' : '/login', failureOf(error).message, 'error');
}

/** Greets a new member, and names what they were really given. */
function welcomeMessage(context: AppLoadContext, { viewer, reward }: Outputs['accounts']['signUp']): string {
  const name = viewer.displayName;
  if (reward.length === 0) return context.t('accounts:signup.done', { name });
  return context.t('accounts:signup.doneWithGifts', { name, gifts: giftsText(context, reward) });
}

/** Leads a new member on, by way of the code if they gave a number. */
export function welcome(
  { request, context }: ActionFunctionArgs,
  joined: Outputs['accounts']['signUp'],
  form: FormData,
): TypedResponse<never> {
  const next = destination(request);
  const query = new URLSearchParams({ redirectTo: next, ...(!joined.isCodeSent && { unsent: '' }) });
  const path = newcomerOf(form).phone ? `/signup/phone?${query.toString()}` : next;
  return redirectWithFlash(path, welcomeMessage(context, joined));
}
