import { useSearchParams } from '@remix-run/react';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { CharacterCard, type CardData } from './character-card.tsx';

interface CharacterGridProps {
  items: CardData[];
  nextCursor?: string | null;
  controls?: (character: CardData) => ReactNode;
}

const firstRow = 5;

export function CharacterGrid({ items, nextCursor, controls }: CharacterGridProps): ReactElement {
  const { t } = useTranslation('characters');
  const [search] = useSearchParams();
  const nextPage = new URLSearchParams(search);
  nextPage.set('cursor', nextCursor ?? '');
  return (
    <>
      <ul className="grid grid-cols-2 gap-x-3 gap-y-7 sm:grid-cols-3 sm:gap-x-5 md:grid-cols-4 lg:grid-cols-5">
        {items.map((character, index) => (
          <CharacterCard key={character.id} character={character} eager={index < firstRow}>
            {controls?.(character)}
          </CharacterCard>
        ))}
      </ul>
      {nextCursor && (
        <p className="mt-10 text-center">
          <ButtonLink to={`?${nextPage.toString()}`}>{t('list.more')}</ButtonLink>
        </p>
      )}
    </>
  );
}
