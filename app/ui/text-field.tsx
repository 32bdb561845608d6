import type { ComponentPropsWithoutRef, ReactElement } from 'react';
import { Field, type FieldProps } from './field.tsx';
import { useCounter } from './use-counter.ts';

interface TextFieldProps extends FieldProps, ComponentPropsWithoutRef<'input'> {
  /** Shows a counter up to this many characters. */
  limit?: number;
}

export function TextField({
  label,
  hideLabel,
  hint,
  error,
  success,
  className,
  limit,
  onChange,
  ...props
}: TextFieldProps): ReactElement {
  const { counter, count } = useCounter(limit, props);
  return (
    <Field {...{ label, hideLabel, hint, error, success, className, counter }}>
      {(control) => (
        <input
          {...control}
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
