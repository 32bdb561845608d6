import { json, redirect, type ActionFunctionArgs } from '@remix-run/node';
import { act, failureOf, field } from '#app/lib/action.server.ts';
import { flashHeaders, redirectWithFlash } from '#app/lib/flash.server.ts';
import { safeRedirectPath } from '#app/lib/session.server.ts';

export function loader(): Response {
  return redirect('/');
}

export function action({ request, context: { api, t } }: ActionFunctionArgs): Promise<Response> {
  return act(request, async (form) => {
    const back = safeRedirectPath(field(form, 'returnTo'));
    try {
      await api.undo.restore({ undoId: field(form, 'undoId') });
    } catch (error) {
      if (form.has('live')) throw error;
      // This route has no page to show a failure on.
      return redirectWithFlash(back, failureOf(error).message, 'error');
    }
    const message = t('common:ui.undone');
    return form.has('live')
      ? json({}, { headers: flashHeaders({ kind: 'success', message }) })
      : redirectWithFlash(back, message);
  });
}
