import type { ReactElement } from 'react';
import { useTranslation } from '#app/lib/texts.ts';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { CharacterCard, type CardData } from './character-card.tsx';
import { useAddress } from './use-address.ts';

export const gridStyle =
  'grid grid-cols-2 gap-x-3 gap-y-7 sm:grid-cols-3 sm:gap-x-5 md:grid-cols-4 lg:grid-cols-5';
export const firstRow = 5;

/** Plain cards that lead to their profiles. */
export function CharacterGrid({
  items,
  nextCursor,
}: {
  items: CardData[];
  nextCursor?: string | null;
}): ReactElement {
  const { t } = useTranslation('characters');
  const address = useAddress();
  return (
    <>
      <ul className={gridStyle}>
        {items.map((character, index) => (
          <CharacterCard key={character.id} character={character} eager={index < firstRow} />
        ))}
      </ul>
      {nextCursor && (
        <p className="mt-10 text-center">
          <ButtonLink to={address({ cursor: nextCursor })}>{t('list.more')}</ButtonLink>
        </p>
      )}
    </>
  );
}
