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

/** For a toolbar. WebKit would draw a grey box of its own around a plain one. `className` places it. */
export function QuietSelect({ className, ...props }: ComponentPropsWithoutRef<'select'>): ReactElement {
  return (
    <span className={clsx('relative', className)}>
      <select
        className="h-touch w-full appearance-none truncate rounded-control bg-bg pr-6 pl-2 -outline-offset-2 hover:bg-fill"
        {...props}
      />
      <ChevronDown
        size={14}
        className="pointer-events-none absolute inset-y-0 right-1.5 my-auto text-text-3"
      />
    </span>
  );
}
