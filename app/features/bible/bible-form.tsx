import { useEffect, useState, type FormEvent, type ReactElement, type ReactNode } from 'react';
import type { Rejection } from '#app/lib/action.server.ts';
import { DraftForm } from '#app/ui/draft-form.tsx';
import { FormError } from '#app/ui/form-error.tsx';
import { Form } from '#app/ui/form.tsx';
import { toast } from '#app/ui/toast.ts';
import { useForm, type FormOptions, type FormState } from '#app/ui/use-form.ts';
import { useBible, viewPath } from './view.ts';

export type Outcome = Partial<Rejection> & { done?: { message?: string } };

interface BibleFormProps extends Pick<FormOptions, 'hidden' | 'stored'> {
  intent: string;
  /** Names its draft, for a form with a field longer than a line. */
  draft?: string;
  /** Runs before the form is sent. */
  prepare?: () => Promise<unknown>;
  onDone?: () => void;
  className?: string;
  children: (state: FormState) => ReactNode;
}

/** Posts to the bible's page from wherever the bible is shown, without leaving. */
export function BibleForm({
  draft,
  prepare,
  onDone,
  className,
  children,
  ...options
}: BibleFormProps): ReactElement {
  const { novelId, view } = useBible();
  const form = useForm<Outcome>({ ...options, inPlace: true, once: true, onDone });
  const { failure, fetcher } = form;
  const [preparing, setPreparing] = useState(false);
  const action = viewPath(novelId, view);
  const Element = draft ? DraftForm : Form;

  // At once, since the form may be gone by the time that the page has read its data again.
  const { done } = (fetcher.data ?? {}) as Outcome;
  useEffect(() => {
    if (done?.message) toast.success(done.message);
  }, [done]);

  function prepareAndSubmit(event: FormEvent<HTMLFormElement>): void {
    if (!prepare) return;
    event.preventDefault();
    const data = new FormData(event.currentTarget, (event.nativeEvent as SubmitEvent).submitter);
    setPreparing(true);
    void prepare()
      .then(() => fetcher.submit(data, { method: 'post', action }))
      .finally(() => setPreparing(false));
  }

  return (
    <Element form={form} name={draft} action={action} onSubmit={prepareAndSubmit} className={className}>
      {!failure?.quote && <FormError failure={failure} />}
      {children({ ...form, pending: preparing || form.pending })}
    </Element>
  );
}
