import { useFetcher, useLocation, useNavigate } from '@remix-run/react';
import { useEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';
import type { Rejection } from '#app/lib/action.server.ts';
import { newId } from '#app/lib/new-id.ts';
import { useActionResult, useFocusOnFailure } from '#app/lib/submission.ts';
import { ScriptMarker } from '#app/ui/script-marker.tsx';
import { toast } from '#app/ui/toast.ts';
import { useHydrated } from '#app/ui/use-hydrated.ts';
import type { Intent, Outcome } from './intents.server.ts';

export interface FormState extends Partial<Rejection> {
  pending: boolean;
}

interface CharacterFormProps {
  intent: Intent;
  id: string;
  /** Where a success leads. With JavaScript, `onDone` is used instead if given. */
  doneTo?: string;
  onDone?: (outcome: Outcome) => void;
  className?: string;
  /** A function shows the failure itself. Otherwise it is a toast. */
  children: ReactNode | ((state: FormState) => ReactNode);
}

const briefIntents: Intent[] = ['visibility', 'vary', 'activate', 'favourites'];
const briefToastMs = 2000;

/** Changes a character from any page. Without JavaScript it posts to its own page, whose action must be `characterAction`. */
export function CharacterForm({
  intent,
  id,
  doneTo,
  onDone,
  className,
  children,
}: CharacterFormProps): ReactElement {
  const { Form, data, state } = useFetcher<Outcome | Rejection>();
  const hydrated = useHydrated();
  const navigate = useNavigate();
  const { pathname } = useLocation();
  const [requestId, setRequestId] = useState(newId);
  const posted = useActionResult<() => Partial<Rejection>>();
  const answer = data ?? (posted?.values?.intent === intent ? posted : undefined);
  const rejection = answer && 'failure' in answer ? answer : undefined;
  const form = useFocusOnFailure(rejection?.failure);
  const showsFailure = typeof children === 'function';

  useEffect(() => {
    if (!data) return;
    if ('failure' in data) {
      if (!showsFailure) toast.error(data.failure.message);
    } else if (data.message) {
      const isBrief = briefIntents.includes(intent) && !data.needsReading;
      toast.success(data.message, isBrief ? { duration: briefToastMs } : {});
    }
  }, [data, intent, showsFailure]);

  // Once the page has read its data again, so that what it goes on to show is current.
  const finished = useRef<unknown>();
  useEffect(() => {
    if (!data || 'failure' in data || state !== 'idle' || finished.current === data) return;
    finished.current = data;
    setRequestId(newId());
    if (data.goTo) navigate(data.goTo, { preventScrollReset: true });
    else if (onDone) onDone(data);
    else if (doneTo) navigate(doneTo, { replace: true, preventScrollReset: true });
  }, [data, state, onDone, doneTo, navigate]);

  return (
    <Form
      ref={form}
      method="post"
      action={hydrated ? '/character/actions' : undefined}
      encType={intent === 'upload' ? 'multipart/form-data' : undefined}
      preventScrollReset={doneTo?.split('?')[0] === pathname}
      className={className}
      onSubmit={(event) => state !== 'idle' && event.preventDefault()}
    >
      <input type="hidden" name="intent" value={intent} />
      <input type="hidden" name="id" value={id} />
      {doneTo && <input type="hidden" name="doneTo" value={doneTo} />}
      {showsFailure && <input type="hidden" name="showsFailure" value="1" />}
      {hydrated && <input type="hidden" name="requestId" value={requestId} />}
      <ScriptMarker />
      {showsFailure ? children({ ...rejection, pending: state !== 'idle' }) : children}
    </Form>
  );
}
