import type { LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData, useSearchParams } from '@remix-run/react';
import { ArrowLeft } from 'lucide-react';
import type { ReactElement } from 'react';
import { SimilarCharacters, type Similar } from '#app/features/characters/catalogue/similar.tsx';
import { ImageHistory } from '#app/features/characters/portraits/image-history.tsx';
import { Lightbox } from '#app/features/characters/portraits/lightbox.tsx';
import { PortraitPanel } from '#app/features/characters/portraits/portrait-panel.tsx';
import { ActionBar, MainActions } from '#app/features/characters/profile/action-bar.tsx';
import { ExportCard, ManageCard } from '#app/features/characters/profile/manage-card.tsx';
import { OwnerDialogs } from '#app/features/characters/profile/owner-dialogs.tsx';
import { ProfileBanner } from '#app/features/characters/profile/profile-banner.tsx';
import { SheetCards } from '#app/features/characters/profile/sheet-cards.tsx';
import type { Profile, Workshop } from '#app/features/characters/profile/types.ts';
import { WorkNotices } from '#app/features/characters/profile/work-notices.tsx';
import { useAddress } from '#app/features/characters/use-address.ts';
import {
  loadCharacterPage,
  loadVaultDialog,
  type VaultDialogData,
} from '#app/features/characters/vault/dialogs.server.ts';
import { VaultDialogs } from '#app/features/characters/vault/vault-dialogs.tsx';
import { CharacterAudience, type Audience } from '#app/features/community/audience/character-audience.tsx';
import type { Outputs } from '#app/lib/api.ts';
import type { RouteHandle } from '#app/lib/handle.ts';
import { pageMeta } from '#app/lib/meta.ts';
import { useRootData } from '#app/lib/root-data.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { Chip } from '#app/ui/chip.tsx';
import { HiddenNotice } from '#app/ui/hidden-notice.tsx';
import { Notice } from '#app/ui/notice.tsx';
import { Page } from '#app/ui/page.tsx';
import { ReportLink } from '#app/ui/report-link.tsx';
import { imageUrl } from '#domain/base/images.ts';

export { characterAction as action } from '#app/features/characters/actions/action.server.ts';

export const handle: RouteHandle = {
  i18n: ['audience', 'characters', 'personalities', 'profile', 'portraits', 'vault', 'wallet'],
};

interface ProfileData {
  character: Profile;
  audience: Audience;
  similar: Similar;
  workshop: Workshop | null;
  translation: Outputs['characters']['translation'];
  history: Outputs['characters']['imageHistory'] | null;
  dialog: VaultDialogData;
}

export function loader(args: LoaderFunctionArgs): Promise<ProfileData> {
  const { request, context } = args;
  const { api, locale } = context;
  return loadCharacterPage(args, async (id) => {
    const character = await api.characters.get({ id });
    const isAdmin = character.canEdit && (await api.site.shell()).viewer?.staffRole === 'admin';
    return {
      character,
      audience: await api.audience.character({ characterId: id }),
      similar: await api.discovery.similarCharacters({ characterId: id }),
      workshop: character.canEdit ? await api.characters.workshop({ id }) : null,
      translation: character.locale === locale ? null : await api.characters.translation({ id }),
      history: isAdmin ? await api.characters.imageHistory({ id }) : null,
      dialog: await loadVaultDialog(request, context),
    };
  });
}

export const meta = pageMeta<'characters', typeof loader>('characters', (_t, data) => {
  const { name, tagline, portrait, isPublic, isSharedByLink } = data?.character ?? {};
  return {
    title: name,
    description: tagline,
    image: (isPublic || isSharedByLink) && portrait ? imageUrl(portrait, 1024) : null,
    isUnlisted: isSharedByLink,
  };
});

export default function CharacterProfile(): ReactElement {
  const { t } = useTranslation(['profile', 'characters']);
  const { character, audience, similar, workshop, translation, history, dialog } =
    useLoaderData<typeof loader>();
  const { locale, site } = useRootData();
  const [search] = useSearchParams();
  const address = useAddress();
  const { id, name, portrait, versions } = character;
  const mode = !workshop ? 'shared' : search.has('new') ? 'new' : 'own';
  const shown =
    translation && search.has('translated')
      ? {
          ...character,
          sheet: translation,
          plainTexts: {},
          tagline: translation.tagline,
          introduction: translation.introduction,
          locale,
        }
      : character;
  const bar = {
    character,
    workshop,
    translation: shown !== character ? 'shown' : translation ? 'ready' : 'none',
  } as const;
  return (
    <Page canvas className="-mt-3 sm:-mt-7">
      <div className="mb-3 flex items-center justify-between gap-3">
        <ButtonLink
          to={character.isMine ? '/my-characters' : '/characters'}
          variant="quiet"
          icon={ArrowLeft}
          className="-ml-3 shrink-0"
        >
          {t('backToList')}
        </ButtonLink>
        {versions.length > 1 && (
          <nav aria-label={t('versions')} className="flex gap-1.5 overflow-x-auto">
            {versions.map((other) => (
              <Chip key={other.id} to={`/characters/${other.id}`} selected={other.id === id}>
                {t('characters:card.version', { version: other.version })}
              </Chip>
            ))}
          </nav>
        )}
      </div>
      <HiddenNotice reason={character.hiddenReason} className="mb-4" />
      {workshop && <WorkNotices workshop={workshop} />}
      {shown !== character && (
        <Notice tone="ai" className="mb-4">
          {t(site.demoModel ? 'translate.demo' : 'translate.note')}
        </Notice>
      )}
      <ProfileBanner character={shown} mode={mode}>
        <ActionBar {...bar} variant="on-night" />
      </ProfileBanner>
      {(character.isPublic || character.isSharedByLink) && <CharacterAudience audience={audience} />}
      <div key={id} className="mt-4 grid grid-cols-1 gap-4 md:grid-cols-2 lg:grid-cols-3">
        <SheetCards
          character={character}
          shown={shown}
          first={workshop && <PortraitPanel workshop={workshop} />}
        >
          {workshop && <ManageCard character={character} url={`${site.origin}/characters/${id}`} />}
          {!workshop && character.isExportable && <ExportCard id={id} />}
        </SheetCards>
        {history && <ImageHistory images={history} />}
      </div>
      {!character.isMine && character.ownerName !== null && (
        <p className="mt-4 text-right">
          <ReportLink kind="character" id={id} />
        </p>
      )}
      {mode === 'new' && (
        <div className="mt-6 flex justify-center">
          <ActionBar {...bar} variant="grey" />
        </div>
      )}
      {mode !== 'new' && <SimilarCharacters tags={character.tags} items={similar} />}
      <MainActions
        character={character}
        className="sticky action-bar -mx-gutter mt-4 flex gap-2 px-gutter py-2.5 sm:hidden"
      />
      {workshop && <OwnerDialogs character={character} workshop={workshop} />}
      <VaultDialogs data={dialog} deletedTo="/my-characters" />
      {portrait && search.get('dialog') === 'viewer' && (
        <Lightbox name={name} portrait={portrait} closeTo={address({ dialog: null })} />
      )}
    </Page>
  );
}
