import { redirect, type LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import { SearchX } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { CharacterGrid } from '#app/features/characters/character-grid.tsx';
import { field, load, optionalField } from '#app/lib/action.server.ts';
import type { Outputs } from '#app/lib/api.ts';
import type { RouteHandle } from '#app/lib/handle.ts';
import { pageMeta } from '#app/lib/meta.ts';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { EmptyState } from '#app/ui/empty-state.tsx';
import { PageHeader } from '#app/ui/page-header.tsx';
import { Page } from '#app/ui/page.tsx';

export const handle: RouteHandle = { i18n: ['characters', 'personalities'] };
export const meta = pageMeta<'characters', typeof loader>('characters', (t, data) =>
  t('list.results', { query: data?.query }),
);

export function loader({
  request,
  context,
}: LoaderFunctionArgs): Promise<Outputs['characters']['list'] & { query: string }> {
  const search = new URL(request.url).searchParams;
  const query = field(search, 'q').trim();
  if (query === '') throw redirect('/characters');
  return load(request, async () => ({
    query,
    ...(await context.api.characters.list({ query, cursor: optionalField(search, 'cursor') })),
  }));
}

export default function Search(): ReactElement {
  const { t } = useTranslation('characters');
  const { query, ...page } = useLoaderData<typeof loader>();
  return (
    <Page>
      <PageHeader title={t('list.results', { query })} />
      {page.items.length > 0 ? (
        <CharacterGrid {...page} />
      ) : (
        <EmptyState icon={SearchX} title={t('list.noResults')}>
          <ButtonLink to="/characters">{t('list.browse')}</ButtonLink>
        </EmptyState>
      )}
    </Page>
  );
}
