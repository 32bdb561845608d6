import { Check } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from '#app/lib/texts.ts';
import { Badge } from '#app/ui/badge.tsx';
import { Portrait } from '#app/ui/portrait.tsx';
import { imageSource } from '#domain/base/images.ts';
import type { CardData } from './character-card.tsx';

interface CharacterPickerProps {
  /** The name of its checkboxes in the form. */
  name: string;
  legend: string;
  items: Pick<CardData, 'id' | 'name' | 'gender' | 'portrait' | 'version' | 'locale'>[];
  selectedIds: string[];
  onToggle: (id: string) => void;
  /** The characters that are already cast. They cannot be selected. */
  mainIds?: string[];
}

/** Selection mode: a click on a card selects it. */
export function CharacterPicker({
  name,
  legend,
  items,
  selectedIds,
  onToggle,
  mainIds = [],
}: CharacterPickerProps): ReactElement {
  const { t } = useTranslation('characters');
  return (
    <fieldset className="grid min-w-0 grid-cols-3 gap-3 sm:grid-cols-5 lg:grid-cols-8">
      <legend className="mb-3 type-h3">{legend}</legend>
      {items.map((character) => {
        const isMain = mainIds.includes(character.id);
        return (
          <label
            key={character.id}
            className="group relative min-w-0 rounded-card has-focus-visible:focus-ring"
          >
            <input
              type="checkbox"
              name={name}
              value={character.id}
              disabled={isMain}
              checked={!isMain && selectedIds.includes(character.id)}
              onChange={() => onToggle(character.id)}
              className="absolute inset-0 z-10 size-full opacity-0 enabled:cursor-pointer"
            />
            <Portrait
              {...imageSource(character.portrait, 160)}
              alt=""
              name={character.name}
              gender={character.gender}
              className="ring-accent group-has-checked:ring-3 group-has-disabled:grayscale"
            >
              {isMain && (
                <Badge tone="on-art" className="absolute bottom-2 left-2">
                  {t('card.main')}
                </Badge>
              )}
              <Check
                size={26}
                strokeWidth={3}
                className="invisible absolute top-2 right-2 rounded-pill bg-accent p-1 text-on-accent group-has-checked:visible"
              />
            </Portrait>
            <span lang={character.locale} className="mt-1.5 block truncate text-center type-label">
              {character.name}
              {character.version > 1 && ` v${character.version}`}
            </span>
          </label>
        );
      })}
    </fieldset>
  );
}
