import { clsx } from 'clsx';
import type { ComponentPropsWithoutRef, ReactElement } from 'react';
import { Field, type FieldProps } from './field.tsx';
import { useCounter } from './use-counter.ts';

interface TextAreaProps extends FieldProps, ComponentPropsWithoutRef<'textarea'> {
  /** Shows a counter up to this many characters. */
  limit?: number;
}

export function TextArea({
  label,
  hideLabel,
  hint,
  error,
  success,
  className,
  limit,
  onChange,
  ...props
}: TextAreaProps): ReactElement {
  const { counter, count } = useCounter(limit, props);
  return (
    <Field {...{ label, hideLabel, hint, error, success, className, counter }}>
      {(control) => (
        <textarea
          {...control}
          rows={4}
          className={clsx(control.className, 'resize-y')}
          onChange={(event) => {
            count(event.target.value);
            onChange?.(event);
          }}
          {...props}
        />
      )}
    </Field>
  );
}
