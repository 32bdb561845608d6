import type { LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData, useSearchParams } from '@remix-run/react';
import type { ReactElement } from 'react';
import { ProfileBanner } from '#app/features/characters/profile-banner.tsx';
import { SheetSections } from '#app/features/characters/sheet-sections.tsx';
import { load } from '#app/lib/action.server.ts';
import type { Outputs } from '#app/lib/api.ts';
import type { RouteHandle } from '#app/lib/handle.ts';
import { pageMeta } from '#app/lib/meta.ts';
import { Page } from '#app/ui/page.tsx';

export const handle: RouteHandle = { i18n: ['characters', 'personalities'] };
export const meta = pageMeta<'characters', typeof loader>('characters', (_t, data) => ({
  title: data?.name,
  description: data?.tagline,
}));

export function loader({
  request,
  context,
  params,
}: LoaderFunctionArgs): Promise<Outputs['characters']['get']> {
  return load(request, () => context.api.characters.get({ id: params.characterId ?? '' }));
}

export default function CharacterProfile(): ReactElement {
  const character = useLoaderData<typeof loader>();
  const [search] = useSearchParams();
  return (
    <Page canvas className="sm:-mt-4">
      <ProfileBanner character={character} isNew={character.isMine && search.has('new')} />
      <SheetSections character={character} />
    </Page>
  );
}
