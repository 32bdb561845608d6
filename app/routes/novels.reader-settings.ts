import { redirect, type ActionFunctionArgs } from '@remix-run/node';
import { act, field } from '#app/lib/action.server.ts';
import { safeRedirectPath } from '#app/lib/session.server.ts';
import { toReaderSettings } from '#domain/novels/reading/settings.ts';

export function loader(): Response {
  return redirect('/novels');
}

export function action({ request, context }: ActionFunctionArgs): Promise<Response> {
  return act(request, async (form) => {
    await context.api.reading.setSettings(toReaderSettings(Object.fromEntries(form)));
    return redirect(safeRedirectPath(field(form, 'returnTo')), 303);
  });
}
