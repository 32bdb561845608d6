import { redirect, type LoaderFunctionArgs } from '@remix-run/node';
import { googleRefusal } from '#app/features/accounts/sign-up.server.ts';
import { redirectWithFlash } from '#app/lib/flash.server.ts';
import { safeRedirectPath } from '#app/lib/session.server.ts';

export async function loader({ request, context }: LoaderFunctionArgs): Promise<Response> {
  try {
    const { outcome, redirectTo } = await context.api.accounts.finishGoogle({
      search: new URL(request.url).search,
    });
    if (outcome === 'newcomer')
      return redirect(`/signup/google?${new URLSearchParams({ redirectTo }).toString()}`);
    const next = safeRedirectPath(redirectTo);
    return outcome === 'linked'
      ? redirectWithFlash(next, context.t('accounts:google.linked'))
      : redirect(next);
  } catch (error) {
    return googleRefusal(context, error);
  }
}
