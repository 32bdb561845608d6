import { json, type LoaderFunctionArgs } from '@remix-run/node';
import { hasRole, type Role } from '#domain/roles.ts';
import { load } from './action.server.ts';
import { loginRedirect } from './session.server.ts';

/** For a page that calls no procedure of its own to refuse the visitor. */
export async function requireRole({ request, context }: LoaderFunctionArgs, role: Role): Promise<null> {
  const { viewer } = await load(request, () => context.api.site.shell());
  if (!viewer) throw loginRedirect(request);
  if (!hasRole(viewer, role)) throw json({ message: context.t('server:errors.forbidden') }, { status: 403 });
  return null;
}
