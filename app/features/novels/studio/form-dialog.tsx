import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from '#app/lib/texts.ts';
import { Button } from '#app/ui/button.tsx';
import { Dialog } from '#app/ui/dialog.tsx';
import { FormError } from '#app/ui/form-error.tsx';
import { Form } from '#app/ui/form.tsx';
import { useForm } from '#app/ui/use-form.ts';
import type { Failure } from '#domain/failure.ts';

interface FormDialogProps {
  /** Names its texts, and is sent as the form's `intent`. */
  intent: 'move' | 'price' | 'delete' | 'publishMany' | 'deleteNovel';
  subject?: string;
  closeTo: string;
  failure?: Failure;
  children?: ReactNode;
}

export function FormDialog({ intent, subject, closeTo, failure, children }: FormDialogProps): ReactElement {
  const { t } = useTranslation('studio');
  const form = useForm();
  return (
    <Dialog title={t(`dialogs.${intent}.title`)} description={subject} closeTo={closeTo}>
      <Form form={form} preventScrollReset className="grid gap-5">
        <p className="text-text-2">{t(`dialogs.${intent}.lead`)}</p>
        {children}
        <FormError failure={failure} />
        <Button type="submit" name="intent" value={intent} variant="red" size="lg" pending={form.pending}>
          {t(`dialogs.${intent}.confirm`)}
        </Button>
      </Form>
    </Dialog>
  );
}
