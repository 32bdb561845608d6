import { Download, ScrollText } from 'lucide-react';
import type { ReactElement } from 'react';
import { useViewer } from '#app/lib/root-data.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { Card } from '#app/ui/card.tsx';
import { CopyButton } from '#app/ui/copy-button.tsx';
import { CharacterActions } from '../vault/character-actions.tsx';
import type { Profile } from './types.ts';

export function ManageCard({ character, url }: { character: Profile; url: string }): ReactElement {
  const { t } = useTranslation('profile');
  const isAdmin = useViewer()?.staffRole === 'admin';
  const { id } = character;
  return (
    <Card as="section" aria-label={t('manage.title')} title={t('manage.title')}>
      <div className="-mx-3">
        <CharacterActions character={character} offersPublishing={false} />
      </div>
      <div className="mt-3 grid gap-2 border-t pt-4">
        {character.isPublic && <CopyButton text={url} label={t('manage.copyLink')} />}
        <ButtonLink to={`/characters/${id}/card`} icon={ScrollText}>
          {t('manage.card')}
        </ButtonLink>
        {(isAdmin ? (['png', 'json', 'charx', 'sheet'] as const) : (['png', 'json', 'charx'] as const)).map(
          (format) => (
            <ButtonLink
              key={format}
              to={`/characters/${id}/export?format=${format}`}
              reloadDocument
              icon={Download}
            >
              {t(`manage.export.${format}`)}
            </ButtonLink>
          ),
        )}
      </div>
    </Card>
  );
}
