import { clsx } from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import type { ButtonVariant } from './button-style.ts';
import { Button } from './button.tsx';
import { DraftForm } from './draft-form.tsx';
import { FormError } from './form-error.tsx';
import { Form } from './form.tsx';
import { useForm, type FieldOf, type FormOptions, type FormState } from './use-form.ts';

interface ActionFormProps extends Pick<FormOptions, 'hidden' | 'stored'> {
  intent: string;
  submit: ReactNode;
  variant?: ButtonVariant;
  /** For a form with a field longer than a line. */
  keepsDraft?: boolean;
  withFiles?: boolean;
  className?: string;
  children?: (field: FieldOf, state: FormState) => ReactNode;
}

/** The usual layout of a form that posts to its page: its fields, its error and one button. */
export function ActionForm({
  submit,
  variant = 'ink',
  keepsDraft,
  withFiles,
  className,
  children,
  ...options
}: ActionFormProps): ReactElement {
  const form = useForm({ ...options, once: true });
  const Element = keepsDraft ? DraftForm : Form;
  return (
    <Element
      form={form}
      preventScrollReset
      encType={withFiles ? 'multipart/form-data' : undefined}
      className={clsx('grid grid-cols-1 gap-4', className)}
    >
      {children?.(form.field, form)}
      <FormError failure={form.failure} />
      <Button type="submit" variant={variant} pending={form.pending} className="justify-self-start">
        {submit}
      </Button>
    </Element>
  );
}
