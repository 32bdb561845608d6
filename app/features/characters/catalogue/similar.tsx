import type { ReactElement } from 'react';
import type { Outputs } from '#app/lib/api.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { SectionHeader } from '#app/ui/section-header.tsx';
import type { CharacterTag } from '#domain/characters/tags.ts';
import { CharacterCard } from '../character-card.tsx';
import { gridStyle } from '../character-grid.tsx';

export type Similar = Outputs['discovery']['similarCharacters'];

/** The ways on from a character's page: its tags, and the characters that are most like it. */
export function SimilarCharacters({
  tags,
  items,
}: {
  tags: CharacterTag[];
  items: Similar;
}): ReactElement | null {
  const { t } = useTranslation(['vault', 'characters']);
  if (tags.length + items.length === 0) return null;
  return (
    <section className="mt-10">
      <SectionHeader title={t('catalogue.similar')} />
      <div className="mb-4 flex flex-wrap gap-2 empty:hidden">
        {tags.map((tag) => (
          <ButtonLink key={tag} to={`/characters?tag=${tag}`}>
            #{t(`characters:tags.${tag}`)}
          </ButtonLink>
        ))}
      </div>
      {items.length > 0 && (
        <ul className={gridStyle}>
          {items.map((character) => (
            <CharacterCard key={character.id} character={character} />
          ))}
        </ul>
      )}
    </section>
  );
}
