import type { ReactElement } from 'react';
import { useSite } from '#app/lib/root-data.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Checkbox } from '#app/ui/checkbox.tsx';
import { ChoiceChips } from '#app/ui/choice-chips.tsx';
import { CopyButton } from '#app/ui/copy-button.tsx';
import { OptionCard } from '#app/ui/option-card.tsx';
import { hideableIn } from '#domain/characters/vocabulary.ts';
import { SectionForm } from './section-form.tsx';
import { itemsIn, stored, visibilities } from './stored.ts';
import type { Edited } from './types.ts';

export function Sharing(edited: Edited): ReactElement {
  const { t } = useTranslation(['workshop', 'characters', 'profile']);
  const { origin } = useSite();
  const { id } = edited.character;
  const saved = stored.sharing(edited);
  return (
    <SectionForm id={id} intent="sharing" stored={saved}>
      {({ values = saved }) => (
        <>
          <fieldset className="grid min-w-0 gap-2">
            <legend className="mb-2 type-label">{t('visibility.label')}</legend>
            {visibilities.map((value) => (
              <OptionCard
                key={value}
                name="visibility"
                value={value}
                title={t(`visibility.${value}.title`)}
                description={t(`visibility.${value}.note`)}
                defaultChecked={values.visibility === value}
              />
            ))}
          </fieldset>
          {saved.visibility !== 'private' && (
            <CopyButton text={`${origin}/characters/${id}`} label={t('profile:manage.copyLink')} />
          )}
          <ChoiceChips
            name="shown"
            label={t('shown.label')}
            hint={t('shown.hint')}
            options={hideableIn(edited.character.isStory).map((value) => ({
              value,
              label: value === 'lore' ? t('shown.lore') : t(`profile:sections.${value}`),
            }))}
            defaultValues={itemsIn(values.shown)}
          />
          <Checkbox
            name="isExportable"
            label={t('exportable')}
            defaultChecked={Boolean(values.isExportable)}
          />
        </>
      )}
    </SectionForm>
  );
}
