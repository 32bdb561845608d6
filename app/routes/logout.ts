import { redirect, type ActionFunctionArgs } from '@remix-run/node';
import { load } from '#app/lib/action.server.ts';
import { signedOut } from '#app/lib/session.server.ts';

/** Following a link signs nobody out. */
export function loader(): Response {
  return redirect('/');
}

export async function action({ request, context }: ActionFunctionArgs): Promise<Response> {
  await load(request, () => context.api.accounts.signOut());
  return signedOut(redirect('/', 303));
}
