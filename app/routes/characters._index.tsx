import type { LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import { Users } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { CharacterGrid } from '#app/features/characters/character-grid.tsx';
import { CreateLink } from '#app/features/characters/create-link.tsx';
import { load, optionalField } from '#app/lib/action.server.ts';
import type { Outputs } from '#app/lib/api.ts';
import type { RouteHandle } from '#app/lib/handle.ts';
import { pageMeta } from '#app/lib/meta.ts';
import { EmptyState } from '#app/ui/empty-state.tsx';
import { PageHeader } from '#app/ui/page-header.tsx';
import { Page } from '#app/ui/page.tsx';

export const handle: RouteHandle = { i18n: ['characters', 'personalities'] };
export const meta = pageMeta('characters', (t) => t('list.title'));

export function loader({ request, context }: LoaderFunctionArgs): Promise<Outputs['characters']['list']> {
  const cursor = optionalField(new URL(request.url).searchParams, 'cursor');
  return load(request, () => context.api.characters.list({ cursor }));
}

export default function Catalogue(): ReactElement {
  const { t } = useTranslation('characters');
  const page = useLoaderData<typeof loader>();
  return (
    <Page>
      <PageHeader title={t('list.heading')} action={<CreateLink />} />
      {page.items.length > 0 ? (
        <CharacterGrid {...page} />
      ) : (
        <EmptyState icon={Users} title={t('list.empty')} />
      )}
    </Page>
  );
}
