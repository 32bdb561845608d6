import { redirect, type ActionFunctionArgs } from '@remix-run/node';
import { isTicked } from '#app/features/accounts/guests.server.ts';
import { act, failureOf, field } from '#app/lib/action.server.ts';
import { redirectWithFlash } from '#app/lib/flash.server.ts';
import { safeRedirectPath } from '#app/lib/session.server.ts';

export function loader(): Response {
  return redirect('/settings/data');
}

export function action({ request, context }: ActionFunctionArgs): Promise<Response | null> {
  return act(request, async (form) => {
    const back = safeRedirectPath(field(form, 'returnTo'));
    const answers = field(form, 'asked')
      .split(',')
      .map((kind) => [kind, isTicked(form, kind)] as const);
    try {
      await context.api.accounts.answerConsents({
        ...Object.fromEntries(answers),
        edition: field(form, 'edition'),
      });
      return form.has('live') ? null : redirect(back, 303);
    } catch (error) {
      if (form.has('live')) throw error;
      // This route has no page to show a failure on.
      const { message, fields } = failureOf(error);
      return redirectWithFlash(back, Object.values(fields)[0] ?? message, 'error');
    }
  });
}
