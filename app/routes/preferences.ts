import { redirect, type ActionFunctionArgs } from '@remix-run/node';
import { act, failureOf, field, optionalField } from '#app/lib/action.server.ts';
import type { Inputs } from '#app/lib/api.ts';
import { redirectWithFlash } from '#app/lib/flash.server.ts';
import { safeRedirectPath } from '#app/lib/session.server.ts';

export function loader(): Response {
  return redirect('/settings');
}

export function action({ request, context }: ActionFunctionArgs): Promise<Response> {
  return act(request, async (form) => {
    const back = safeRedirectPath(field(form, 'returnTo'));
    const choice = { locale: optionalField(form, 'locale'), theme: optionalField(form, 'theme') };
    try {
      await context.api.site.setPreferences(choice as Inputs['site']['setPreferences']);
      return redirect(back, 303);
    } catch (error) {
      // This route has no page to show a failure on.
      return redirectWithFlash(back, failureOf(error).message, 'error');
    }
  });
}
