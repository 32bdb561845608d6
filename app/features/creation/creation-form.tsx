import { Form, useNavigation } from '@remix-run/react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { PriceDialog } from '#app/features/wallet/price-dialog.tsx';
import { QuoteLabel } from '#app/features/wallet/quote-label.tsx';
import type { Outputs } from '#app/lib/api.ts';
import { Button } from '#app/ui/button.tsx';
import { Card } from '#app/ui/card.tsx';
import { Notice } from '#app/ui/notice.tsx';
import { ScriptMarker } from '#app/ui/script-marker.tsx';
import { Segmented } from '#app/ui/segmented.tsx';
import { Select } from '#app/ui/select.tsx';
import { TextField } from '#app/ui/text-field.tsx';
import { characterLimits, genders, relationships } from '#domain/characters/vocabulary.ts';
import type { Failure } from '#domain/failure.ts';
import type { Quote } from '#domain/money.ts';
import { PersonalityPicker } from './personality-picker.tsx';

interface CreationFormProps {
  requestId: string;
  quote: Quote;
  slots: Outputs['characters']['slots'];
  values: Record<string, string>;
  failure: Failure | undefined;
}

export function CreationForm({ requestId, quote, slots, values, failure }: CreationFormProps): ReactElement {
  const { t } = useTranslation('characters');
  const pending = useNavigation().formData !== undefined;
  const errors = failure?.fields ?? {};
  return (
    <Form
      method="post"
      preventScrollReset
      className="grid items-start gap-6 lg:grid-cols-[minmax(0,1fr)_22.5rem]"
    >
      <input type="hidden" name="requestId" value={requestId} />
      <ScriptMarker />
      <PersonalityPicker chosen={values.personality ?? 'tsundere'} error={errors.personality} />
      <Card as="section" title={t('create.basics')} className="lg:sticky lg:top-24">
        <div className="grid gap-4">
          <TextField
            name="name"
            label={t('fields.name')}
            required
            autoComplete="off"
            limit={characterLimits.name.max}
            defaultValue={values.name}
            error={errors.name}
          />
          <TextField
            name="age"
            label={t('fields.age')}
            required
            inputMode="numeric"
            autoComplete="off"
            hint={t('create.ageHint', characterLimits.age)}
            defaultValue={values.age ?? '25'}
            error={errors.age}
          />
          <Segmented
            name="gender"
            label={t('fields.gender')}
            options={genders.map((value) => ({ value, label: t(`gender.${value}`) }))}
            defaultValue={values.gender ?? 'female'}
            error={errors.gender}
          />
          <Select
            name="relationship"
            label={t('fields.relationship')}
            defaultValue={values.relationship}
            error={errors.relationship}
          >
            {relationships.map((value) => (
              <option key={value} value={value}>
                {t(`relationship.${value}`)}
              </option>
            ))}
          </Select>
          {!slots.hasRoom && (
            <Select
              name="whenFull"
              label={t('fields.whenFull')}
              hint={t('errors.noRoom', { max: slots.max })}
              defaultValue={values.whenFull}
            >
              <option value="inactive">{t('create.keepInactive')}</option>
              {slots.swappable.map(({ id, name }) => (
                <option key={id} value={id}>
                  {t('create.swapOut', { name })}
                </option>
              ))}
            </Select>
          )}
          {failure && !failure.quote && <Notice tone="danger">{failure.message}</Notice>}
          <Button type="submit" variant="red" size="lg" pending={pending}>
            {t('createAction')}
            <QuoteLabel quote={quote} />
          </Button>
        </div>
      </Card>
      <PriceDialog failure={failure} title={t('create.confirm', { name: values.name })} pending={pending} />
    </Form>
  );
}
