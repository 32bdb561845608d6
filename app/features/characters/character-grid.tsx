import type { ReactElement } from 'react';
import { useTranslation } from '#app/lib/texts.ts';
import { NextPageLink } from '#app/ui/next-page-link.tsx';
import { CharacterCard, type CardData } from './character-card.tsx';

export const gridStyle =
  'grid grid-cols-2 gap-x-3 gap-y-7 sm:grid-cols-3 sm:gap-x-5 md:grid-cols-4 lg:grid-cols-5';
export const firstRow = 5;

/** Plain cards that lead to their profiles. */
export function CharacterGrid({
  items,
  nextCursor,
}: {
  items: Omit<CardData, 'variations'>[];
  nextCursor?: string | null;
}): ReactElement {
  const { t } = useTranslation('characters');
  return (
    <>
      <ul className={gridStyle}>
        {items.map((character, index) => (
          <CharacterCard key={character.id} character={character} eager={index < firstRow} />
        ))}
      </ul>
      <NextPageLink cursor={nextCursor} variant="grey">
        {t('list.more')}
      </NextPageLink>
    </>
  );
}
