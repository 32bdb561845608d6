import { redirect, type LoaderFunctionArgs } from '@remix-run/node';
import { providerOf, providerRefusal } from '#app/features/accounts/sign-up.server.ts';
import { redirectWithFlash } from '#app/lib/flash.server.ts';
import { safeRedirectPath } from '#app/lib/session.server.ts';

export async function loader({ request, params, context }: LoaderFunctionArgs): Promise<Response> {
  const provider = providerOf(params);
  try {
    const { outcome, redirectTo } = await context.api.accounts.finishSignIn({
      provider,
      search: new URL(request.url).search,
    });
    if (outcome === 'newcomer')
      return redirect(`/signup/finish?${new URLSearchParams({ redirectTo }).toString()}`);
    const next = safeRedirectPath(redirectTo);
    return outcome === 'linked'
      ? redirectWithFlash(next, context.t('accounts:providers.linked'))
      : redirect(next);
  } catch (error) {
    return providerRefusal(context, error);
  }
}
