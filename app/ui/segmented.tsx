import { clsx } from 'clsx';
import type { LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { FieldError } from './field-error.tsx';

interface SegmentedProps<Value extends string> {
  name: string;
  label: ReactNode;
  hideLabel?: boolean;
  options: readonly { value: Value; label: ReactNode; icon?: LucideIcon }[];
  value?: Value;
  defaultValue?: string;
  onChange?: (value: Value) => void;
  required?: boolean;
  error?: string;
  className?: string;
}

/** A row of radio buttons. */
export function Segmented<Value extends string>({
  name,
  label,
  hideLabel,
  options,
  value,
  defaultValue,
  onChange,
  required,
  error,
  className,
}: SegmentedProps<Value>): ReactElement {
  return (
    <fieldset className={clsx('min-w-0 space-y-2', className)}>
      <legend className={hideLabel ? 'sr-only' : 'type-label'}>{label}</legend>
      <div className="flex rounded-[14px] bg-fill-strong p-[3px] dark:bg-fill">
        {options.map(({ icon: Icon, ...option }) => (
          <label key={option.value} className="segment">
            <input
              type="radio"
              name={name}
              value={option.value}
              required={required}
              {...(value === undefined
                ? { defaultChecked: option.value === defaultValue }
                : { checked: option.value === value })}
              onChange={() => onChange?.(option.value)}
              className="absolute inset-0 z-1 size-full cursor-pointer opacity-0"
            />
            {Icon && <Icon size={17} />}
            {option.label}
          </label>
        ))}
      </div>
      {error && <FieldError>{error}</FieldError>}
    </fieldset>
  );
}
