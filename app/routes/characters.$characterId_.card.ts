import { redirect, type LoaderFunctionArgs } from '@remix-run/node';

/** A card's texts are edited in the character's editor. */
export function loader({ request, params }: LoaderFunctionArgs): Response {
  const { search, searchParams } = new URL(request.url);
  const section = searchParams.has('page') ? `lore${search}` : 'openings';
  return redirect(`/character/write/${encodeURIComponent(params.characterId ?? '')}/${section}`);
}
