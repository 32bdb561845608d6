import type { LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData, useSearchParams } from '@remix-run/react';
import { Users } from 'lucide-react';
import type { ReactElement } from 'react';
import { CharacterBrowser, ChoiceChips } from '#app/features/characters/catalogue/browser.tsx';
import { choiceOf, serverQuery } from '#app/features/characters/catalogue/query.ts';
import { CreateLink } from '#app/features/characters/header-link.tsx';
import { loadVaultDialog, type VaultDialogData } from '#app/features/characters/vault/dialogs.server.ts';
import { VaultDialogs } from '#app/features/characters/vault/vault-dialogs.tsx';
import { cursorOf, load } from '#app/lib/action.server.ts';
import type { Outputs } from '#app/lib/api.ts';
import type { RouteHandle } from '#app/lib/handle.ts';
import { pageMeta } from '#app/lib/meta.ts';
import { useViewer } from '#app/lib/root-data.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { EmptyState } from '#app/ui/empty-state.tsx';
import { FilterChips } from '#app/ui/filter-chips.tsx';
import { PageHeader } from '#app/ui/page-header.tsx';
import { Page } from '#app/ui/page.tsx';
import { characterTags } from '#domain/characters/tags.ts';
import { catalogueSorts } from '#domain/characters/vocabulary.ts';

export { characterAction as action } from '#app/features/characters/actions/action.server.ts';

export const handle: RouteHandle = { i18n: ['characters', 'personalities', 'vault'] };
export const meta = pageMeta('vault', (t) => t('catalogue.title'));

const scopes = ['public', 'mine', 'all'] as const;

export function loader({
  request,
  context,
}: LoaderFunctionArgs): Promise<{ page: Outputs['characters']['list']; dialog: VaultDialogData }> {
  const search = new URL(request.url).searchParams;
  return load(request, async () => ({
    page: await context.api.characters.list({
      query: serverQuery(search.get('q')),
      sort: choiceOf(search.get('sort'), catalogueSorts),
      scope: choiceOf(search.get('scope'), scopes),
      tag: choiceOf(search.get('tag'), characterTags),
      ...cursorOf(request),
    }),
    dialog: await loadVaultDialog(request, context),
  }));
}

export default function Catalogue(): ReactElement {
  const { t } = useTranslation(['vault', 'characters']);
  const { page, dialog } = useLoaderData<typeof loader>();
  const tag = choiceOf(useSearchParams()[0].get('tag'), characterTags);
  const viewer = useViewer();
  const offered = scopes.filter((scope) => scope !== 'all' || viewer?.staffRole === 'admin');
  return (
    <Page>
      <PageHeader compact title={t('catalogue.heading')} action={<CreateLink />} />
      <FilterChips
        name="tag"
        label={t('catalogue.byTag')}
        values={characterTags}
        current={tag}
        labelOf={(choice) => (choice ? t(`characters:tags.${choice}`) : t('catalogue.allTags'))}
        className="mb-2 py-1 sm:mb-4"
      />
      <CharacterBrowser page={page} empty={<EmptyState icon={Users} title={t('catalogue.empty')} />}>
        {viewer && (
          <ChoiceChips
            name="scope"
            label={t('filterLabel')}
            options={offered.map((value) => ({ value, label: t(`scope.${value}`) }))}
          />
        )}
        <ChoiceChips
          name="sort"
          label={t('sortLabel')}
          options={catalogueSorts.map((value) => ({ value, label: t(`sort.${value}`) }))}
        />
        <ButtonLink to={tag ? `/rankings?topic=${tag}` : '/rankings'} className="shrink-0">
          {t('catalogue.rankings')}
        </ButtonLink>
      </CharacterBrowser>
      <VaultDialogs data={dialog} />
    </Page>
  );
}
