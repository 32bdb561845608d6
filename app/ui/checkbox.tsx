import { Check } from 'lucide-react';
import { useId, type ComponentPropsWithoutRef, type ReactElement, type ReactNode } from 'react';
import { FieldError } from './field-error.tsx';

interface CheckboxProps extends Omit<ComponentPropsWithoutRef<'input'>, 'type'> {
  label: ReactNode;
  error?: string;
}

export function Checkbox({ label, error, className, ...props }: CheckboxProps): ReactElement {
  const errorId = useId();
  return (
    <div className={className}>
      <label className="flex min-h-touch cursor-pointer items-center gap-3">
        <span className="relative flex shrink-0">
          <input
            type="checkbox"
            aria-invalid={error ? true : undefined}
            aria-describedby={error ? errorId : undefined}
            className="peer size-6 cursor-pointer appearance-none rounded-[7px] border border-line-strong bg-surface transition-colors checked:border-inverse checked:bg-inverse disabled:opacity-45 aria-invalid:border-danger"
            {...props}
          />
          <Check
            size={16}
            strokeWidth={3}
            className="pointer-events-none invisible absolute inset-1 text-on-inverse peer-checked:visible"
          />
        </span>
        <span className="min-w-0">{label}</span>
      </label>
      {error && <FieldError id={errorId}>{error}</FieldError>}
    </div>
  );
}
