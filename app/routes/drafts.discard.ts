import { redirect, type ActionFunctionArgs } from '@remix-run/node';
import { field, load } from '#app/lib/action.server.ts';
import { endDraft } from '#app/lib/drafts/drafts.server.ts';
import { safeRedirectPath } from '#app/lib/session.server.ts';

export function loader(): Response {
  return redirect('/');
}

/** Without JavaScript, discards a form's draft and goes back to the form. */
export async function action({ request, context }: ActionFunctionArgs): Promise<Response> {
  const form = await request.formData().catch(() => new FormData());
  await load(request, () => endDraft(context, field(form, 'key'), form));
  return redirect(safeRedirectPath(field(form, 'backTo')), 303);
}
