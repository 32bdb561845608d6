import type { ReactElement } from 'react';
import type { Outputs } from '#app/lib/api.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Button } from '#app/ui/button.tsx';
import { DraftForm } from '#app/ui/draft-form.tsx';
import { FormError } from '#app/ui/form-error.tsx';
import { TextArea } from '#app/ui/text-area.tsx';
import { TextField } from '#app/ui/text-field.tsx';
import { useForm } from '#app/ui/use-form.ts';
import type { Fields } from '#domain/base/drafts.ts';
import { cardEditLimits, cardTextFields } from '#domain/characters/card-limits.ts';

type Texts = Outputs['cards']['details']['texts'];

/** The texts as the form names them, with an empty greeting to fill in. */
export function fieldsOfTexts(texts: Texts): Fields {
  return Object.fromEntries([
    ...([...cardTextFields, 'nickname'] as const).map((name) => [name, texts[name]] as const),
    ...[...texts.alternate_greetings, ''].map(
      (text, index) => [`alternate_greetings.${index}`, text] as const,
    ),
  ]);
}

export function TextsForm({ texts }: { texts: Texts }): ReactElement {
  const { t } = useTranslation('cards');
  const form = useForm({ intent: 'texts', stored: fieldsOfTexts(texts) });
  const { field, failure } = form;
  const greetings = [...texts.alternate_greetings, ''];
  return (
    <DraftForm form={form} preventScrollReset className="grid gap-4">
      <TextField {...field('nickname')} label={t('fields.nickname')} limit={cardEditLimits.nickname.max} />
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
      <FormError failure={failure && { ...failure, fields: {} }} />
      <Button type="submit" variant="red" pending={form.pending}>
        {t('editor.save')}
      </Button>
    </DraftForm>
  );
}
