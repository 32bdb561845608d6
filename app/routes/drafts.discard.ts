import { redirect, type ActionFunctionArgs } from '@remix-run/node';
import { field, load, formOf } from '#app/lib/action.server.ts';
import { discardDraft } from '#app/lib/drafts/drafts.server.ts';
import { safeRedirectPath } from '#app/lib/session.server.ts';

export function loader(): Response {
  return redirect('/');
}

/** Without JavaScript, discards a form's draft and goes back to the form. */
export async function action({ request, context }: ActionFunctionArgs): Promise<Response> {
  const form = await formOf(request);
  return load(request, () =>
    discardDraft(context, field(form, 'key'), safeRedirectPath(field(form, 'backTo'))),
  );
}
