import { clsx } from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import { FieldError } from './field-error.tsx';

interface ChoiceChipsProps {
  name: string;
  label: ReactNode;
  hint?: ReactNode;
  options: readonly { value: string; label: ReactNode }[];
  defaultValues: readonly string[];
  error?: string;
  className?: string;
}

/** Checkboxes that look like chips. */
export function ChoiceChips({
  name,
  label,
  hint,
  options,
  defaultValues,
  error,
  className,
}: ChoiceChipsProps): ReactElement {
  return (
    <fieldset className={clsx('min-w-0 space-y-2', className)}>
      <legend className="type-label">{label}</legend>
      <div className="flex flex-wrap gap-1.5">
        {options.map((option) => (
          <label
            key={option.value}
            className="relative flex min-h-touch items-center rounded-pill border border-line-strong bg-surface px-4 font-medium text-text-2 transition-colors has-checked:border-inverse has-checked:bg-inverse has-checked:text-on-inverse has-focus-visible:focus-ring forced-colors:has-checked:border-4"
          >
            <input
              type="checkbox"
              name={name}
              value={option.value}
              defaultChecked={defaultValues.includes(option.value)}
              aria-invalid={error ? true : undefined}
              className="absolute inset-0 size-full cursor-pointer opacity-0"
            />
            {option.label}
          </label>
        ))}
      </div>
      {error ? <FieldError>{error}</FieldError> : hint && <p className="type-small text-text-3">{hint}</p>}
    </fieldset>
  );
}
