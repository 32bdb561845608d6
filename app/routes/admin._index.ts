import { redirect, type LoaderFunctionArgs } from '@remix-run/node';
import { sectionsFor } from '#app/features/site/admin/sections.ts';
import { load } from '#app/lib/action.server.ts';
import { requireRole } from '#app/lib/require-role.server.ts';

export async function loader(args: LoaderFunctionArgs): Promise<Response> {
  await requireRole(args, 'moderator');
  const { viewer } = await load(args.request, () => args.context.api.site.shell());
  return redirect(sectionsFor(viewer)[0]?.to ?? '/');
}
