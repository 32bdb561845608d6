import { useFetcher, useLocation, useNavigation, type FetcherWithComponents } from '@remix-run/react';
import { useEffect, useRef, useState, type FormEvent, type MutableRefObject, type RefObject } from 'react';
import { v4 as newId } from 'uuid';
import type { Rejection } from '#app/lib/action.server.ts';
import type { Outputs } from '#app/lib/api.ts';
import { useActionResult } from '#app/lib/submission.ts';
import type { Fields } from '#domain/base/drafts.ts';
import type { Failure } from '#domain/failure.ts';
import { toast } from './toast.ts';
import { useSeenFailure } from './use-seen-failure.ts';

export interface FormOptions<Data = unknown> {
  /** Tells the action which of the page's forms this is, and this form which refusal is its own. */
  intent?: string;
  /** Sent along unseen. They tell forms apart too. */
  hidden?: Fields;
  /** Posts without navigating, and tells the action so with `live`. */
  inPlace?: boolean;
  /** Sends a `requestId`, which stays the same for as long as it is the same thing that is sent. */
  once?: boolean;
  /** For a form of buttons alone, which has no place for a message. */
  toastsFailure?: boolean;
  /** The saved texts that it edits. Its action checks with `freshen` that they have not changed meanwhile. */
  stored?: Fields;
  /** The server's draft that it starts from. */
  draft?: Outputs['drafts']['get'];
  /** Called after a success, once the page has read its data again. */
  onDone?: (data: Data | undefined) => void;
}

/** The props that tie a control to its form: what was typed, or else what is stored, and the server's complaint. */
export type FieldOf = (
  name: string,
  initial?: string,
) => { name: string; defaultValue: string | undefined; error: string | undefined };

export interface FormState {
  /** Why the last submission was refused, whether a script or the browser sent it. */
  failure: Failure | undefined;
  /** What was typed, when the form has been refused or a draft has been put back. */
  values: Fields | undefined;
  pending: boolean;
  field: FieldOf;
}

export interface FormHandle<Data = unknown> extends FormState {
  ref: RefObject<HTMLFormElement>;
  fetcher: FetcherWithComponents<Data | Rejection>;
  /** What is on its way. */
  sending: FormData | undefined;
  options: Omit<FormOptions, 'onDone'>;
  hidden: Fields;
  /** Goes up whenever the controls start again from `values`. */
  round: number;
  show: (values: Fields | undefined) => void;
  onInput: () => void;
  onSubmit: (event: FormEvent) => void;
  /** A draft hears of each submission's end, and says whether the controls may be cleared. */
  onEnd: MutableRefObject<(() => boolean) | undefined>;
}

/** Each stored text as the typing began from it, or as a conflict has since shown it. */
function basesOf(stored: Fields, base: Fields | undefined, { values, failure }: Partial<FormState>): Fields {
  const baseOf = (name: string, now: string): string =>
    values?.[name]?.trim() === now
      ? now
      : (failure?.current?.[name] ?? values?.[`was.${name}`] ?? base?.[name] ?? now);
  return Object.fromEntries(Object.entries(stored).map(([name, now]) => [`was.${name}`, baseOf(name, now)]));
}

/** The state of one form that posts. Give it to `Form`, or to `DraftForm` if it has a field longer than a line. */
export function useForm<Data = unknown>(options: FormOptions<Data> = {}): FormHandle<Data> {
  const { intent, inPlace, once, toastsFailure, stored = {}, draft, onDone } = options;
  const identity = { ...(intent && { intent }), ...options.hidden };
  const isOwn = (valueOf: (name: string) => unknown): boolean =>
    Object.entries(identity).every(([name, value]) => valueOf(name) === value);
  const fetcher = useFetcher() as FormHandle<Data>['fetcher'];
  const navigation = useNavigation();
  const { key } = useLocation();

  const posted = useActionResult<() => Partial<Rejection> | null>();
  const ownPost = posted?.values && isOwn((name) => posted.values?.[name]) ? posted : undefined;
  const answer = (fetcher.data === undefined ? ownPost : fetcher.data) as
    Partial<Rejection> | null | undefined;
  const failure = answer?.failure;
  const navigating = navigation.formMethod === 'POST' ? navigation.formData : undefined;
  const sending = inPlace
    ? fetcher.formData
    : isOwn((name) => navigating?.get(name))
      ? navigating
      : undefined;
  const pending = inPlace ? fetcher.state !== 'idle' : sending !== undefined;

  const resumed = draft && Object.keys(draft.fields).length > 0 ? { ...stored, ...draft.fields } : undefined;
  const [shown, setShown] = useState<{ round: number; base: Fields; values?: Fields; after?: Failure }>({
    round: 0,
    base: stored,
    values: resumed,
  });
  const values = failure && failure !== shown.after ? answer?.values : shown.values;
  const [requestId, setRequestId] = useState(() => (once ? (values?.requestId ?? newId()) : ''));
  const progress = useRef({ isEdited: Boolean(values), isSpent: Boolean(values) }).current;
  const sent = useRef<{ key: string; data: unknown; wasPending?: boolean }>();
  const onEnd = useRef<() => boolean>();

  const ref = useSeenFailure(failure, pending, ({ fields }) => {
    // A fault in a field that this form does not show would otherwise be told nowhere.
    const [fault] = Object.values(fields);
    if (fault && sent.current && !toastsFailure) toast.error(fault);
  });

  function show(next: Fields | undefined): void {
    progress.isEdited = progress.isSpent = next !== undefined;
    if (once) setRequestId(next?.requestId ?? newId());
    setShown(({ round }) => ({
      round: round + 1,
      base: stored,
      values: next && { ...stored, ...next },
      after: failure,
    }));
  }

  function finish(): void {
    sent.current = undefined;
    const mayClear = onEnd.current?.() ?? true;
    if (failure) return void (toastsFailure && toast.error(failure.message));
    // What has been typed since it was sent stays.
    if (mayClear && progress.isEdited && progress.isSpent) show(undefined);
    else {
      if (once) setRequestId(newId());
      setShown((last) => ({ ...last, base: stored }));
    }
    onDone?.(fetcher.data as Data | undefined);
  }

  useEffect(() => {
    const last = sent.current;
    if (last && pending) last.wasPending = true;
    else if (last && (last.wasPending || (inPlace ? last.data !== fetcher.data : last.key !== key))) finish();
    // An untouched form follows what is stored.
    else if (!progress.isEdited && JSON.stringify(stored) !== JSON.stringify(shown.base)) show(undefined);
  });

  return {
    failure,
    values,
    pending,
    sending,
    fetcher,
    options,
    show,
    onEnd,
    round: shown.round,
    ref,
    hidden: { ...identity, ...(once && { requestId }), ...basesOf(stored, shown.base, { values, failure }) },
    field: (name, initial) => ({
      name,
      defaultValue: values?.[name] ?? stored[name] ?? initial,
      error: failure?.fields[name],
    }),
    onInput() {
      if (once && progress.isSpent) setRequestId(newId());
      Object.assign(progress, { isEdited: true, isSpent: false });
    },
    onSubmit(event) {
      if (once && pending) return event.preventDefault();
      progress.isSpent = true;
      sent.current = { key, data: fetcher.data };
    },
  };
}
