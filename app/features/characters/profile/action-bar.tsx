import { Bookmark, Globe, Languages, MessageCircle, RefreshCw, Star } from 'lucide-react';
import type { ReactElement } from 'react';
import { QuoteLabel } from '#app/features/billing/wallet/quote-label.tsx';
import { useRootData } from '#app/lib/root-data.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { alertProps } from '#app/ui/alert.ts';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { Button } from '#app/ui/button.tsx';
import { CharacterForm } from '../actions/character-form.tsx';
import { useAddress } from '../use-address.ts';
import type { Profile, Workshop } from './types.ts';

interface ActionBarProps {
  character: Profile;
  workshop: Workshop | null;
  translation: 'shown' | 'ready' | 'none';
  variant: 'on-night' | 'grey';
}

type MainActionsProps = Pick<ActionBarProps, 'character'> & {
  variant?: ActionBarProps['variant'];
  className: string;
};

/** In the action bar, and on a phone in a bar of their own that stays in view. */
export function MainActions({ character, variant, className }: MainActionsProps): ReactElement {
  const { t } = useTranslation(['profile', 'vault']);
  const { id, canEdit, isPublic } = character;
  return (
    <div className={className}>
      <ButtonLink
        to={`/chat/${id}`}
        variant={variant === 'grey' ? 'ink' : 'red'}
        size="lg"
        icon={MessageCircle}
        className="grow sm:min-w-52"
      >
        {t('chat')}
      </ButtonLink>
      {canEdit && !isPublic && variant !== 'grey' && (
        <CharacterForm intent="visibility" id={id} className="flex sm:grow">
          <Button
            type="submit"
            name="value"
            value="true"
            variant={variant ?? 'ink'}
            size="lg"
            icon={Globe}
            className="grow max-sm:px-4"
          >
            {t('vault:makePublic')}
          </Button>
        </CharacterForm>
      )}
    </div>
  );
}

export function ActionBar({ character, workshop, translation, variant }: ActionBarProps): ReactElement {
  const { t } = useTranslation('profile');
  const { locale, viewer } = useRootData();
  const address = useAddress();
  const look = { variant, size: 'lg', className: 'grow' } as const;
  const link = { ...look, replace: true, preventScrollReset: true };
  const { id, isMine } = character;

  function translateButton(): ReactElement {
    const to = address({ translated: translation === 'shown' ? null : '1' });
    if (translation !== 'none')
      return (
        <ButtonLink {...link} to={to} icon={Languages}>
          {t(translation === 'shown' ? 'translate.original' : 'translate.action')}
        </ButtonLink>
      );
    if (!viewer)
      return (
        <ButtonLink {...look} to={`/login?redirectTo=/characters/${id}`} icon={Languages}>
          {t('translate.action')}
        </ButtonLink>
      );
    return (
      <CharacterForm intent="translate" id={id} doneTo={to} className="flex grow flex-col gap-1">
        {({ pending, failure }) => (
          <>
            <Button {...look} type="submit" icon={Languages} pending={pending}>
              {t('translate.action')}
            </Button>
            {failure && (
              <p {...alertProps} className="max-w-xs type-small">
                {failure.message}
              </p>
            )}
          </>
        )}
      </CharacterForm>
    );
  }

  return (
    <div className="flex flex-wrap gap-2 max-sm:w-full">
      <MainActions character={character} variant={variant} className="max-sm:hidden sm:contents" />
      {workshop && isMine && workshop.isSaved && (
        <ButtonLink {...link} to={address({ dialog: 'favourites' })} icon={Star}>
          {t('setFavourites')}
        </ButtonLink>
      )}
      {workshop && !workshop.isSaved && (
        <CharacterForm
          intent="save"
          id={id}
          doneTo={address(isMine ? { dialog: 'favourites', saved: '' } : { dialog: null })}
          className="flex grow"
        >
          <Button {...look} type="submit" icon={Bookmark}>
            {t('save')}
          </Button>
        </CharacterForm>
      )}
      {workshop && !character.isStory && (
        <ButtonLink {...link} to={address({ dialog: 'settings' })} icon={RefreshCw}>
          {t('regenerate.action')}
          <QuoteLabel quote={workshop.quotes.settings} />
        </ButtonLink>
      )}
      {character.locale !== locale && translateButton()}
    </div>
  );
}
