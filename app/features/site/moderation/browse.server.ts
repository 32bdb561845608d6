import type { LoaderFunctionArgs } from '@remix-run/node';
import { cursorOf, field, load } from '#app/lib/action.server.ts';
import type { Inputs, Outputs } from '#app/lib/api.ts';

export function browse(
  { request, context }: LoaderFunctionArgs,
  kind: Inputs['moderation']['browse']['kind'],
): Promise<Outputs['moderation']['browse']> {
  const search = new URL(request.url).searchParams;
  return load(request, () =>
    context.api.moderation.browse({
      kind,
      query: field(search, 'query'),
      hiddenOnly: search.has('hidden'),
      ...cursorOf(request),
    }),
  );
}
