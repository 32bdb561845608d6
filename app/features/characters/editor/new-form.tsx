import { useSearchParams } from '@remix-run/react';
import type { ReactElement } from 'react';
import { useTranslation } from '#app/lib/texts.ts';
import { Button } from '#app/ui/button.tsx';
import { Chip } from '#app/ui/chip.tsx';
import { DraftForm } from '#app/ui/draft-form.tsx';
import { FormError } from '#app/ui/form-error.tsx';
import { TextArea } from '#app/ui/text-area.tsx';
import { TextField } from '#app/ui/text-field.tsx';
import { useForm } from '#app/ui/use-form.ts';
import { creatorLimits, sheetLimits } from '#domain/characters/limits.ts';
import { SheetInputs } from './section-form.tsx';
import { fieldsAt } from './stored.ts';

/** The little that makes a character. Its sections open once it exists. */
export function NewForm(): ReactElement {
  const { t } = useTranslation(['workshop', 'characters', 'profile']);
  const form = useForm({ intent: 'write', once: true });
  const { field } = form;
  const isStory = useSearchParams()[0].get('kind') === 'story';
  return (
    <DraftForm form={form} className="grid grid-cols-1 gap-4">
      <nav aria-label={t('told.kind')} className="flex gap-1.5">
        <Chip to="/character/write" selected={!isStory}>
          {t('told.character')}
        </Chip>
        <Chip to="/character/write?kind=story" selected={isStory}>
          {t('characters:fields.story')}
        </Chip>
      </nav>
      {isStory && <p className="type-small text-text-3">{t('told.about')}</p>}
      <SheetInputs form={form} fields={fieldsAt('name')} />
      {!isStory && (
        <div className="grid grid-cols-2 items-start gap-4">
          <TextField
            {...field('age')}
            inputMode="numeric"
            label={t('profile:sheet.age')}
            hint={t('hints.age')}
          />
          <SheetInputs form={form} fields={fieldsAt('gender')} />
        </div>
      )}
      <TextArea
        {...field('introduction')}
        rows={3}
        label={t('characters:fields.introduction')}
        hint={t('hints.introduction')}
        limit={creatorLimits.introduction.max}
      />
      <TextArea
        {...field('background.story')}
        rows={8}
        label={t('story')}
        hint={t('hints.definition')}
        limit={sheetLimits.passage.max}
      />
      <SheetInputs form={form} fields={fieldsAt('greeting')} />
      <FormError failure={form.failure} />
      <div className="sticky action-bar grid py-2.5">
        <Button type="submit" variant="red" pending={form.pending}>
          {t('new.action')}
        </Button>
      </div>
    </DraftForm>
  );
}
