import { Form, useLocation, useRouteError } from '@remix-run/react';
import type { ComponentProps, ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Rejection } from '#app/lib/action.server.ts';
import { describeError } from '#app/lib/describe-error.ts';
import { useActionResult, useSubmitting } from '#app/lib/submission.ts';
import { Dialog } from '#app/ui/dialog.tsx';
import { FormError } from '#app/ui/form-error.tsx';
import { HelpNotice } from '../notices.tsx';
import { useRoomLink } from '../room.ts';

/** A dialog with an address of its own, which closes back to the room. */
export function RoomDialog(
  props: Pick<ComponentProps<typeof Dialog>, 'title' | 'description' | 'size' | 'children'>,
): ReactElement {
  return <Dialog {...props} closeTo={useRoomLink()()} />;
}

/** A dialog that cannot be shown leaves the chat behind it as it is. */
export function DialogError(): ReactElement {
  const { t } = useTranslation('common');
  const { kind, message } = describeError(useRouteError());
  return (
    <RoomDialog title={t(`errorPage.${kind}.title`)}>{message ?? t(`errorPage.${kind}.body`)}</RoomDialog>
  );
}

interface FormState {
  /** What was typed into the form, when it has been refused. */
  values: Partial<Rejection['values']>;
  errors: Partial<Record<string, string>>;
  pending: boolean;
}

interface DialogFormProps {
  intent: string;
  /** What it acts on. */
  id?: string;
  className?: string;
  children: (state: FormState) => ReactNode;
}

/** One of a dialog's forms, which shows its own refusals and is cleared once it has gone through. */
export function DialogForm({
  intent,
  id = '',
  className = 'grid gap-4',
  children,
}: DialogFormProps): ReactElement {
  const posted = useActionResult<Rejection | null>();
  const pending = useSubmitting();
  const { key } = useLocation();
  const own = posted?.values.intent === intent && posted.values.id === id ? posted : undefined;
  return (
    <Form key={key} method="post" replace preventScrollReset className={className}>
      <input type="hidden" name="intent" value={intent} />
      <input type="hidden" name="id" value={id} />
      {own?.failure.helpLine && <HelpNotice line={own.failure.helpLine} />}
      <FormError failure={own?.failure} />
      {children({ values: own?.values ?? {}, errors: own?.failure.fields ?? {}, pending })}
    </Form>
  );
}
