import type { LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import { FileUp, Library, PenLine, Star } from 'lucide-react';
import type { ReactElement } from 'react';
import { CharacterBrowser, ChoiceChips } from '#app/features/characters/catalogue/browser.tsx';
import { choiceOf, serverQuery } from '#app/features/characters/catalogue/query.ts';
import { CreateLink, HeaderLink } from '#app/features/characters/header-link.tsx';
import { useAddress } from '#app/features/characters/use-address.ts';
import { CreationNotices } from '#app/features/characters/vault/creation-notices.tsx';
import { loadVaultDialog, type VaultDialogData } from '#app/features/characters/vault/dialogs.server.ts';
import { VaultDialogs } from '#app/features/characters/vault/vault-dialogs.tsx';
import { cursorOf, load } from '#app/lib/action.server.ts';
import type { Outputs } from '#app/lib/api.ts';
import type { RouteHandle } from '#app/lib/handle.ts';
import { pageMeta } from '#app/lib/meta.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { EmptyState } from '#app/ui/empty-state.tsx';
import { PageHeader } from '#app/ui/page-header.tsx';
import { Page } from '#app/ui/page.tsx';
import { vaultFilters, vaultSorts } from '#domain/characters/vocabulary.ts';

export { characterAction as action } from '#app/features/characters/actions/action.server.ts';

export const handle: RouteHandle = { i18n: ['characters', 'personalities', 'vault'] };
export const meta = pageMeta('vault', (t) => t('title'));

interface VaultData {
  page: Outputs['characters']['mine'];
  slots: Outputs['characters']['slots'];
  creations: Outputs['generations']['unfinished'];
  dialog: VaultDialogData;
}

export function loader({ request, context }: LoaderFunctionArgs): Promise<VaultData> {
  const { api } = context;
  const search = new URL(request.url).searchParams;
  return load(request, async () => ({
    creations: await api.generations.unfinished({ kind: 'character' }),
    page: await api.characters.mine({
      query: serverQuery(search.get('q')),
      sort: choiceOf(search.get('sort'), vaultSorts),
      filter: choiceOf(search.get('filter'), vaultFilters),
      ...cursorOf(request),
    }),
    slots: await api.characters.slots(),
    dialog: await loadVaultDialog(request, context),
  }));
}

export default function Vault(): ReactElement {
  const { t } = useTranslation(['vault', 'characters']);
  const { page, slots, creations, dialog } = useLoaderData<typeof loader>();
  const address = useAddress();
  return (
    <Page>
      <PageHeader
        compact
        title={t('title')}
        description={t(slots.max === null ? 'slotsUnlimited' : 'slots', { used: slots.used, max: slots.max })}
        action={
          <div className="flex gap-2">
            <HeaderLink
              to={address({ dialog: 'favourites' })}
              preventScrollReset
              icon={Star}
              label={t('favourites.title')}
            />
            <HeaderLink to="/my-characters/import" icon={FileUp} label={t('import')} />
            <HeaderLink to="/character/write" icon={PenLine} label={t('characters:writeAction')} />
            <CreateLink />
          </div>
        }
      />
      <CreationNotices creations={creations} />
      <CharacterBrowser
        page={page}
        empty={<EmptyState icon={Library} title={t('empty')} description={t('emptyHint')} />}
      >
        <ChoiceChips
          name="filter"
          label={t('filterLabel')}
          options={vaultFilters.map((value) => ({ value, label: t(`filter.${value}`) }))}
        />
        <ChoiceChips
          name="sort"
          label={t('sortLabel')}
          options={vaultSorts.map((value) => ({ value, label: t(`sort.${value}`) }))}
        />
      </CharacterBrowser>
      <VaultDialogs data={dialog} />
    </Page>
  );
}
