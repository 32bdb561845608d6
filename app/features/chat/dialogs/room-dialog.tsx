import { useLocation, useRouteError } from '@remix-run/react';
import type { ComponentProps, ReactElement, ReactNode } from 'react';
import { describeError } from '#app/lib/describe-error.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Dialog } from '#app/ui/dialog.tsx';
import { DraftForm } from '#app/ui/draft-form.tsx';
import { FormError } from '#app/ui/form-error.tsx';
import { Form } from '#app/ui/form.tsx';
import { useForm, type FormOptions, type FormState } from '#app/ui/use-form.ts';
import { HelpNotice } from '../notices.tsx';
import { useRoom, useRoomLink } from '../room.ts';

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

interface DialogFormProps extends Pick<FormOptions, 'stored'> {
  intent: string;
  /** What it acts on. */
  id?: string;
  /** For a form with a field longer than a line. */
  keepsDraft?: boolean;
  /** A refusal with this code is a question, which the children put. */
  asks?: string;
  className?: string;
  encType?: 'multipart/form-data';
  children: (state: FormState) => ReactNode;
}

/** One of a dialog's forms, which shows its own refusals. */
export function DialogForm({
  intent,
  id = '',
  stored,
  keepsDraft,
  asks,
  encType,
  className = 'grid gap-4',
  children,
}: DialogFormProps): ReactElement {
  const form = useForm({ intent, hidden: { id }, stored, once: true });
  const room = useRoom();
  // The id in the address can come to stand for another chat, and a draft must not follow it there.
  const name = [useLocation().pathname.replace(room.id, room.draftId), intent, id].join(':');
  const Element = keepsDraft ? DraftForm : Form;
  return (
    <Element
      form={form}
      {...(keepsDraft && { name })}
      replace
      preventScrollReset
      className={className}
      encType={encType}
    >
      <input type="hidden" name="shownChat" value={room.chatId ?? ''} />
      {form.failure?.helpLine && <HelpNotice line={form.failure.helpLine} />}
      {form.failure?.code !== asks && <FormError failure={form.failure} />}
      {children(form)}
    </Element>
  );
}
