import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { Field, type FieldProps } from './field.tsx';

export function ImageField({ name, label, hint, error }: FieldProps & { name: string }): ReactElement {
  return (
    <Field label={label} hint={hint} error={error}>
      {(control) => (
        <input
          {...control}
          type="file"
          name={name}
          accept="image/png,image/jpeg,image/webp"
          className={clsx(control.className, 'text-sm file:mr-3 file:font-semibold')}
        />
      )}
    </Field>
  );
}
