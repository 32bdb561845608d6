import { redirect, type ActionFunctionArgs } from '@remix-run/node';
import { settingsCookie } from '#app/features/reading/reader/settings.server.ts';
import { act, field } from '#app/lib/action.server.ts';
import { safeRedirectPath } from '#app/lib/session.server.ts';
import { toReaderSettings } from '#domain/reading/settings.ts';

export function loader(): Response {
  return redirect('/novels');
}

export function action({ request }: ActionFunctionArgs): Promise<Response> {
  return act(request, async (form) => {
    const headers = {
      'Set-Cookie': await settingsCookie.serialize(toReaderSettings(Object.fromEntries(form))),
    };
    if (form.has('live')) return new Response(null, { status: 204, headers });
    return redirect(safeRedirectPath(field(form, 'returnTo')), { status: 303, headers });
  });
}
