import { Form, useNavigation } from '@remix-run/react';
import { clsx } from 'clsx';
import { Fragment, useEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';
import type { Rejection } from '#app/lib/action.server.ts';
import { useActionResult, useFocusOnFailure } from '#app/lib/submission.ts';
import type { ButtonVariant } from './button-style.ts';
import { Button } from './button.tsx';
import { FormError } from './form-error.tsx';

/** The props that tie a control to its form: what was typed, or else `initial`, and the server's complaint. */
export type FieldOf = (
  name: string,
  initial?: string,
) => { name: string; defaultValue: string | undefined; error: string | undefined };

interface ActionFormProps {
  /** Tells the action which of the page's forms this is, and this form which rejection is its own. */
  intent: string;
  submit: ReactNode;
  variant?: ButtonVariant;
  /** Sent along unseen. */
  hidden?: Record<string, string>;
  withFiles?: boolean;
  className?: string;
  children?: (field: FieldOf) => ReactNode;
}

/** A form that posts to its page, with its pending state and errors. */
export function ActionForm({
  intent,
  submit,
  variant = 'ink',
  hidden = {},
  withFiles,
  className,
  children,
}: ActionFormProps): ReactElement {
  const identity = Object.entries({ intent, ...hidden });
  const result = useActionResult<Partial<Rejection> | null>();
  const rejection = identity.every(([name, value]) => result?.values?.[name] === value) ? result : undefined;
  const { formData } = useNavigation();
  const form = useFocusOnFailure(rejection?.failure);
  const pending = identity.every(([name, value]) => formData?.get(name) === value);
  const [round, setRound] = useState(0);
  const wasPending = useRef(false);
  useEffect(() => {
    // Once it has gone through, the controls go back to what the page now gives them.
    if (wasPending.current && !pending && !rejection) setRound((last) => last + 1);
    wasPending.current = pending;
  }, [pending, rejection]);
  const field: FieldOf = (name, initial) => ({
    name,
    defaultValue: rejection?.values?.[name] ?? initial,
    error: rejection?.failure?.fields[name],
  });

  return (
    <Form
      ref={form}
      method="post"
      preventScrollReset
      noValidate
      encType={withFiles ? 'multipart/form-data' : undefined}
      className={clsx('grid grid-cols-1 gap-4', className)}
    >
      {identity.map(([name, value]) => (
        <input key={name} type="hidden" name={name} value={value} />
      ))}
      <Fragment key={round}>{children?.(field)}</Fragment>
      <FormError failure={rejection?.failure} />
      <Button type="submit" variant={variant} pending={pending} className="justify-self-start">
        {submit}
      </Button>
    </Form>
  );
}
