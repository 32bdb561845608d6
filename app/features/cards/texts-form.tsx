import { Form } from '@remix-run/react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Rejection } from '#app/lib/action.server.ts';
import type { Outputs } from '#app/lib/api.ts';
import { useSubmitting } from '#app/lib/submission.ts';
import { Button } from '#app/ui/button.tsx';
import { Notice } from '#app/ui/notice.tsx';
import { TextArea } from '#app/ui/text-area.tsx';
import { TextField } from '#app/ui/text-field.tsx';
import { cardEditLimits, cardTextFields } from '#domain/characters/card-limits.ts';

export function TextsForm({
  texts,
  rejection,
}: {
  texts: Outputs['cards']['details']['texts'];
  rejection?: Rejection;
}): ReactElement {
  const { t } = useTranslation('cards');
  const input = (name: string, stored: string): { name: string; defaultValue: string; error?: string } => ({
    name,
    defaultValue: rejection?.values[name] ?? stored,
    error: rejection?.failure.fields[name],
  });
  const greetings = [...texts.alternate_greetings, ''];
  return (
    <Form method="post" preventScrollReset className="grid gap-4">
      <input type="hidden" name="intent" value="texts" />
      <TextField
        {...input('nickname', texts.nickname)}
        label={t('fields.nickname')}
        limit={cardEditLimits.nickname.max}
      />
      {greetings.map((greeting, index) => (
        <TextArea
          key={`${index}/${greetings.length}`}
          {...input(`alternate_greetings.${index}`, greeting)}
          rows={2}
          label={`${t('fields.alternate_greetings')} ${index + 1}`}
          hint={greeting === '' && t('hints.alternate_greetings')}
        />
      ))}
      {cardTextFields.map((name) => (
        <TextArea
          key={name}
          {...input(name, texts[name])}
          label={t(`fields.${name}`)}
          hint={t(`hints.${name}`)}
          limit={cardEditLimits.text.max}
        />
      ))}
      {rejection && <Notice tone="danger">{rejection.failure.message}</Notice>}
      <Button type="submit" variant="red" pending={useSubmitting()}>
        {t('editor.save')}
      </Button>
    </Form>
  );
}
