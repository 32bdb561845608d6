import { useFetcher } from '@remix-run/react';
import { useEffect, useState, type FormEvent, type ReactElement, type ReactNode } from 'react';
import type { Rejection } from '#app/lib/action.server.ts';
import { useActionResult, useFocusOnFailure } from '#app/lib/submission.ts';
import { FormError } from '#app/ui/form-error.tsx';
import { ScriptMarker } from '#app/ui/script-marker.tsx';
import { toast } from '#app/ui/toast.ts';
import { useBible, viewPath } from './view.ts';

export type Outcome = Partial<Rejection> & { done?: { message?: string } };

interface BibleFormProps {
  intent: string;
  hidden?: Record<string, string>;
  /** Runs before the form is sent. */
  prepare?: () => Promise<unknown>;
  onDone?: () => void;
  className?: string;
  children: (state: Partial<Rejection> & { pending: boolean }) => ReactNode;
}

/** Posts to the bible's page from wherever the bible is shown, without leaving. */
export function BibleForm({
  intent,
  hidden,
  prepare,
  onDone,
  className,
  children,
}: BibleFormProps): ReactElement {
  const { novelId, view, requestId } = useBible();
  const fetcher = useFetcher<Outcome>();
  const withoutScript = useActionResult<Outcome>();
  const [preparing, setPreparing] = useState(false);
  const { failure, values, done } =
    fetcher.data ?? (withoutScript?.values?.intent === intent ? withoutScript : {});
  const form = useFocusOnFailure(failure);
  const action = viewPath(novelId, view);

  const [seen, setSeen] = useState(done);
  useEffect(() => {
    if (!done || done === seen) return;
    setSeen(done);
    if (done.message) toast.success(done.message);
    onDone?.();
  }, [done, seen, onDone]);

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
    <fetcher.Form
      ref={form}
      method="post"
      action={action}
      noValidate
      onSubmit={prepareAndSubmit}
      className={className}
    >
      {Object.entries({ intent, requestId, ...hidden }).map(([name, value]) => (
        <input key={name} type="hidden" name={name} value={value} />
      ))}
      <ScriptMarker />
      {!failure?.quote && <FormError failure={failure} />}
      {children({ failure, values, pending: preparing || fetcher.state !== 'idle' })}
    </fetcher.Form>
  );
}
