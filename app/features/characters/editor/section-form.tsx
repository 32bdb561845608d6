import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from '#app/lib/texts.ts';
import { Button } from '#app/ui/button.tsx';
import { DraftForm } from '#app/ui/draft-form.tsx';
import { FormError } from '#app/ui/form-error.tsx';
import { useForm, type FormState } from '#app/ui/use-form.ts';
import type { Fields } from '#domain/base/drafts.ts';
import type { SheetField } from '#domain/characters/sections.ts';
import { errorAt } from '../error-at.ts';
import { RemovalsNotice } from '../profile/removals-notice.tsx';
import { SheetInput } from '../profile/section-editor.tsx';

interface SectionFormProps {
  /** The character's. */
  id: string;
  /** Names its saver in `save.server.ts`. */
  intent: string;
  stored: Fields;
  children: (form: FormState) => ReactNode;
}

/** A section's fields, with their draft, their refusal and the button that saves them. */
export function SectionForm({ id, intent, stored, children }: SectionFormProps): ReactElement {
  const { t } = useTranslation('workshop');
  const form = useForm({ intent, stored });
  const { failure, pending } = form;
  return (
    <DraftForm
      form={form}
      name={`write:${id}:${intent}`}
      preventScrollReset
      className="grid grid-cols-1 gap-4"
    >
      {children(form)}
      {/* A refusal may name a field of another section. */}
      <FormError failure={failure && { ...failure, fields: {} }} />
      {failure?.removals && <RemovalsNotice {...failure.removals} />}
      <div className="sticky action-bar grid py-2.5">
        <Button type="submit" variant="red" pending={pending}>
          {t('save')}
        </Button>
      </div>
    </DraftForm>
  );
}

export function SheetInputs({
  form,
  fields,
}: {
  form: FormState;
  fields: readonly SheetField[];
}): ReactElement {
  return (
    <>
      {fields.map((field) => (
        <SheetInput
          key={field.path}
          field={field}
          value={form.field(field.path).defaultValue ?? ''}
          error={errorAt(form.failure, field.path)}
        />
      ))}
    </>
  );
}
