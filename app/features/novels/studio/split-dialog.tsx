import type { ReactElement } from 'react';
import type { Rejection } from '#app/lib/action.server.ts';
import type { Outputs } from '#app/lib/api.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Button } from '#app/ui/button.tsx';
import { Checkbox } from '#app/ui/checkbox.tsx';
import { Dialog } from '#app/ui/dialog.tsx';
import { FormError } from '#app/ui/form-error.tsx';
import { Form } from '#app/ui/form.tsx';
import { NextPageLink } from '#app/ui/next-page-link.tsx';
import { TextField } from '#app/ui/text-field.tsx';
import { useForm } from '#app/ui/use-form.ts';
import type { ImportPart, ImportView } from './import-preview.tsx';

export interface OpenPart {
  part: ImportPart;
  paragraphs: Outputs['studio']['manuscripts']['paragraphs'];
}

/** Renames one episode of a manuscript, or divides it at a paragraph. */
export function SplitDialog({
  view,
  part,
  paragraphs,
  rejection,
}: OpenPart & { view: ImportView; rejection?: Rejection }): ReactElement {
  const { t } = useTranslation(['studio', 'common']);
  const form = useForm();
  const secondForm = useForm();
  const page = `?skip=${view.skipped}`;
  return (
    <Dialog title={part.title} size="lg" closeTo={page}>
      <FormError failure={rejection?.failure} />
      <Form form={form} preventScrollReset className="flex items-start gap-2">
        <input type="hidden" name="id" value={view.id} />
        <TextField
          name="title"
          label={t('fields.title')}
          defaultValue={rejection?.values.title ?? part.title}
          error={rejection?.failure.fields['change.title']}
          className="flex-1"
        />
        <Button type="submit" name="rename" value={part.index} variant="ink" className="mt-7.5">
          {t('import.rename')}
        </Button>
      </Form>
      <Form form={secondForm} preventScrollReset className="mt-6">
        <input type="hidden" name="id" value={view.id} />
        <h3 className="type-h3">{t('import.divideLead')}</h3>
        <Checkbox name="isHeading" label={t('import.asHeading')} />
        <ol className="divide-y">
          {paragraphs.items.map(({ index, text }) => (
            <li key={index} className="flex min-h-touch items-center gap-3 py-1">
              <p id={`paragraph-${index}`} className="min-w-0 flex-1 font-serif text-sm">
                {text}
              </p>
              {index > part.index && (
                <Button
                  type="submit"
                  name="divide"
                  value={index}
                  aria-describedby={`paragraph-${index}`}
                  className="shrink-0"
                >
                  {t('import.divide')}
                </Button>
              )}
            </li>
          ))}
        </ol>
      </Form>
      <NextPageLink cursor={paragraphs.nextFrom} name="from" preventScrollReset className="mt-3 w-full" />
    </Dialog>
  );
}
