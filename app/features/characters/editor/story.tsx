import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from '#app/lib/texts.ts';
import { Checkbox } from '#app/ui/checkbox.tsx';
import { Segmented } from '#app/ui/segmented.tsx';
import { TextArea } from '#app/ui/text-area.tsx';
import { TextField } from '#app/ui/text-field.tsx';
import { storyLimits } from '#domain/characters/limits.ts';
import { SectionForm } from './section-form.tsx';
import { stored, storyRows } from './stored.ts';
import type { Edited } from './types.ts';

interface RowsProps {
  list: 'people' | 'values';
  edited: Edited;
  /** Is given the start of its fields' names. */
  children: (row: string) => ReactNode;
}

function Rows({ list, edited, children }: RowsProps): ReactElement {
  const { t } = useTranslation('workshop');
  const saved = edited.character.story?.[list] ?? [];
  return (
    <>
      <div>
        <h3 className="type-h3">{t(`told.${list}.title`)}</h3>
        <p className="type-small text-text-3">{t(`told.${list}.hint`, { max: storyLimits[list] })}</p>
      </div>
      {storyRows(edited, list).map((row, index) => (
        <fieldset
          key={`${row}/${saved[index]?.name}`}
          className="group/row grid min-w-0 grid-cols-1 gap-3 rounded-control border p-4"
        >
          <legend className="px-1 type-label">{t(`told.${list}.row`, { number: index + 1 })}</legend>
          {children(row)}
          {saved[index] && <Checkbox name={`${row}.remove`} label={t('told.remove')} />}
        </fieldset>
      ))}
    </>
  );
}

export function StorySection(edited: Edited): ReactElement {
  const { t } = useTranslation(['workshop', 'profile']);
  const forNumbers = 'group-has-[[value=text]:checked]/row:hidden';
  return (
    <SectionForm id={edited.character.id} intent="story" stored={stored.story(edited)}>
      {({ field }) => (
        <>
          <Rows list="people" edited={edited}>
            {(row) => (
              <>
                <div className="grid grid-cols-[2fr_1fr] items-start gap-3">
                  <TextField {...field(`${row}.name`)} label={t('profile:sheet.name')} />
                  <TextField {...field(`${row}.age`)} inputMode="numeric" label={t('profile:sheet.age')} />
                </div>
                <TextArea
                  {...field(`${row}.description`)}
                  rows={3}
                  label={t('told.description')}
                  limit={storyLimits.description.max}
                />
              </>
            )}
          </Rows>
          <Rows list="values" edited={edited}>
            {(row) => (
              <>
                <TextField {...field(`${row}.name`)} label={t('profile:sheet.name')} />
                <Segmented
                  {...field(`${row}.kind`)}
                  label={t('told.kind')}
                  options={(['number', 'text'] as const).map((value) => ({
                    value,
                    label: t(`told.${value}`),
                  }))}
                />
                <div className="flex items-start gap-3 *:min-w-0 *:flex-1">
                  <TextField {...field(`${row}.start`)} label={t('told.start')} />
                  <TextField {...field(`${row}.min`)} label={t('told.min')} className={forNumbers} />
                  <TextField {...field(`${row}.max`)} label={t('told.max')} className={forNumbers} />
                </div>
                <TextField {...field(`${row}.rule`)} label={t('told.rule')} limit={storyLimits.rule.max} />
              </>
            )}
          </Rows>
        </>
      )}
    </SectionForm>
  );
}
