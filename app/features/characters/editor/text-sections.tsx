import type { ReactElement } from 'react';
import { useTranslation } from '#app/lib/texts.ts';
import { ChoiceChips } from '#app/ui/choice-chips.tsx';
import { Notice } from '#app/ui/notice.tsx';
import { Segmented } from '#app/ui/segmented.tsx';
import { TextArea } from '#app/ui/text-area.tsx';
import { TextField } from '#app/ui/text-field.tsx';
import { cardEditLimits, cardTextFields } from '#domain/characters/card-limits.ts';
import { creatorLimits, sheetLimits } from '#domain/characters/limits.ts';
import { fieldsFor, sectionNames, sections, type SheetField } from '#domain/characters/sections.ts';
import { characterTags, maxTags } from '#domain/characters/tags.ts';
import { manners, replyLengths } from '#domain/characters/vocabulary.ts';
import { errorAt } from '../error-at.ts';
import { SectionForm, SheetInputs } from './section-form.tsx';
import { definitionFields, fieldsAt, introductionFields, itemsIn, stored } from './stored.ts';
import type { Edited } from './types.ts';

export function Introduction(edited: Edited): ReactElement {
  const { t } = useTranslation(['workshop', 'characters']);
  const saved = stored.introduction(edited);
  return (
    <SectionForm id={edited.character.id} intent="introduction" stored={saved}>
      {(form) => (
        <>
          <SheetInputs form={form} fields={fieldsFor(edited.character, introductionFields)} />
          <TextArea
            {...form.field('introduction')}
            label={t('characters:fields.introduction')}
            hint={t('hints.introduction')}
            limit={creatorLimits.introduction.max}
          />
          <ChoiceChips
            name="tags"
            label={t('characters:fields.tags')}
            hint={t('hints.tags', { max: maxTags })}
            options={characterTags.map((value) => ({ value, label: t(`characters:tags.${value}`) }))}
            defaultValues={itemsIn((form.values ?? saved).tags)}
            error={errorAt(form.failure, 'tags')}
          />
        </>
      )}
    </SectionForm>
  );
}

/** Enough for most characters. The rest of the sheet is folded away. */
const mainFields = fieldsAt('personality.description', 'speech.style');

export function Definition(edited: Edited): ReactElement {
  const { t } = useTranslation(['workshop', 'profile', 'chat']);
  const isFolded = (field: SheetField): boolean =>
    definitionFields.includes(field) && !mainFields.includes(field) && field.label !== 'story';
  return (
    <SectionForm id={edited.character.id} intent="definition" stored={stored.definition(edited)}>
      {(form) => (
        <>
          <TextArea
            {...form.field('background.story')}
            rows={10}
            label={t('story')}
            hint={t('hints.definition')}
            limit={sheetLimits.passage.max}
          />
          <SheetInputs form={form} fields={mainFields} />
          <Segmented
            {...form.field('length')}
            label={t('chat:fields.length')}
            options={replyLengths.map((value) => ({ value, label: t(`chat:style.lengths.${value}`) }))}
          />
          <Segmented
            {...form.field('manner')}
            label={t('chat:fields.manner')}
            options={manners.map((value) => ({ value, label: t(`chat:style.manners.${value}`) }))}
          />
          <div className="grid grid-cols-1 gap-2">
            <p className="type-label">{t('details')}</p>
            {sectionNames.map((section) => {
              const fields = (sections[section] as readonly SheetField[]).filter(isFolded);
              const hasFault = fields.some(({ path }) => errorAt(form.failure, path));
              return (
                fields.length > 0 && (
                  <details key={section} open={hasFault || undefined} className="rounded-control border px-4">
                    <summary className="py-3 type-label">{t(`profile:sections.${section}`)}</summary>
                    <div className="grid grid-cols-1 gap-4 pb-4">
                      <SheetInputs form={form} fields={fields} />
                    </div>
                  </details>
                )
              );
            })}
          </div>
        </>
      )}
    </SectionForm>
  );
}

export function Secret(edited: Edited): ReactElement {
  const { t } = useTranslation(['workshop', 'characters']);
  return (
    <SectionForm id={edited.character.id} intent="secret" stored={stored.secret(edited)}>
      {({ field }) => (
        <>
          <TextArea
            {...field('secret')}
            rows={10}
            label={t('characters:fields.secret')}
            placeholder={t('hints.secret')}
            limit={creatorLimits.secret.max}
          />
          <Notice tone="grey">{t('secretWarning')}</Notice>
        </>
      )}
    </SectionForm>
  );
}

export function Openings(edited: Edited): ReactElement {
  const { t } = useTranslation(['cards', 'profile']);
  const greetings = [...edited.card.texts.alternate_greetings, ''];
  return (
    <SectionForm id={edited.character.id} intent="openings" stored={stored.openings(edited)}>
      {({ field }) => (
        <>
          <TextArea
            {...field('greeting')}
            label={t('profile:sheet.greeting')}
            limit={sheetLimits.greeting.max}
          />
          {greetings.map((greeting, index) => (
            <TextArea
              key={index}
              {...field(`alternate_greetings.${index}`)}
              rows={2}
              label={`${t('fields.alternate_greetings')} ${index + 1}`}
              hint={greeting === '' && t('hints.alternate_greetings')}
            />
          ))}
          {cardTextFields.map((name) => (
            <TextArea
              key={name}
              {...field(name)}
              label={t(`fields.${name}`)}
              hint={t(`hints.${name}`)}
              limit={cardEditLimits.text.max}
            />
          ))}
          <TextField
            {...field('nickname')}
            label={t('fields.nickname')}
            limit={cardEditLimits.nickname.max}
          />
        </>
      )}
    </SectionForm>
  );
}
