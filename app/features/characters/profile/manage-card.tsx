import { Download, SquarePen } from 'lucide-react';
import type { ReactElement } from 'react';
import { useViewer } from '#app/lib/root-data.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { Card } from '#app/ui/card.tsx';
import { CopyButton } from '#app/ui/copy-button.tsx';
import { CharacterActions } from '../vault/character-actions.tsx';
import type { Profile } from './types.ts';

function ExportLinks({ id }: { id: string }): ReactElement {
  const { t } = useTranslation('profile');
  const isAdmin = useViewer()?.staffRole === 'admin';
  return (
    <>
      {(['png', 'json', 'charx', ...(isAdmin ? (['sheet'] as const) : [])] as const).map((format) => (
        <ButtonLink
          key={format}
          to={`/characters/${id}/export?format=${format}`}
          reloadDocument
          icon={Download}
        >
          {t(`manage.export.${format}`)}
        </ButtonLink>
      ))}
    </>
  );
}

/** For other members, where the creator allows it. */
export function ExportCard({ id }: { id: string }): ReactElement {
  const { t } = useTranslation('profile');
  return (
    <Card as="section" aria-label={t('manage.take')} title={t('manage.take')}>
      <div className="grid gap-2">
        <ExportLinks id={id} />
      </div>
    </Card>
  );
}

export function ManageCard({ character, url }: { character: Profile; url: string }): ReactElement {
  const { t } = useTranslation('profile');
  const { id } = character;
  return (
    <Card as="section" aria-label={t('manage.title')} title={t('manage.title')}>
      <div className="-mx-3">
        <CharacterActions character={character} offersPublishing={false} />
      </div>
      <div className="mt-3 grid gap-2 border-t pt-4">
        {(character.isPublic || character.isSharedByLink) && (
          <CopyButton text={url} label={t('manage.copyLink')} />
        )}
        <ButtonLink to={`/character/write/${id}`} icon={SquarePen}>
          {t('manage.editor')}
        </ButtonLink>
        <ExportLinks id={id} />
      </div>
    </Card>
  );
}
