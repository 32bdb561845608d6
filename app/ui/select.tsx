import { clsx } from 'clsx';
import { ChevronDown } from 'lucide-react';
import type { ComponentPropsWithoutRef, ReactElement } from 'react';
import { Field, type FieldProps } from './field.tsx';

type SelectProps = FieldProps & ComponentPropsWithoutRef<'select'>;

/** Its children are `<option>` elements. */
export function Select({
  label,
  hideLabel,
  hint,
  error,
  success,
  className,
  ...props
}: SelectProps): ReactElement {
  return (
    <Field {...{ label, hideLabel, hint, error, success, className }}>
      {(control) => (
        <div className="relative">
          <select {...control} className={clsx(control.className, 'appearance-none pr-10')} {...props} />
          <ChevronDown
            size={18}
            className="pointer-events-none absolute inset-y-0 right-3.5 my-auto text-text-3"
          />
        </div>
      )}
    </Field>
  );
}
