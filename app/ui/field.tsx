import { clsx } from 'clsx';
import { CircleCheck } from 'lucide-react';
import { useId, type ReactElement, type ReactNode } from 'react';
import { FieldError } from './field-error.tsx';

export interface FieldProps {
  label: ReactNode;
  /** Keeps the label for screen readers alone. */
  hideLabel?: boolean;
  hint?: ReactNode;
  /** Shown in place of the hint. */
  error?: string;
  /** Shown in place of the hint, as when a name is free. */
  success?: string;
  className?: string;
}

interface ControlProps {
  id: string;
  className: string;
  'aria-invalid': true | undefined;
  'aria-describedby': string;
}

interface FrameProps extends FieldProps {
  counter?: { length: number; limit: number };
  children: (control: ControlProps) => ReactNode;
}

const controlStyle =
  'block min-h-12 w-full rounded-control border border-line-strong bg-surface px-3.5 py-2.5 type-chat -outline-offset-1 disabled:bg-fill disabled:text-text-3 aria-invalid:border-danger [&[readonly]]:bg-fill [&[readonly]]:text-text-2';

/** The label, note and counter around one control. */
export function Field({
  label,
  hideLabel,
  hint,
  error,
  success,
  counter,
  className,
  children,
}: FrameProps): ReactElement {
  const id = useId();
  const noteId = `${id}-note`;
  const overLimit = counter !== undefined && counter.length > counter.limit;
  return (
    <div className={className}>
      <label htmlFor={id} className={hideLabel ? 'sr-only' : 'mb-2 block type-label'}>
        {label}
      </label>
      {children({
        id,
        className: controlStyle,
        'aria-invalid': error || overLimit ? true : undefined,
        'aria-describedby': noteId,
      })}
      <div
        id={noteId}
        className={clsx(
          'flex gap-3 type-small text-text-3',
          (error || success || hint || counter) && 'mt-1.5',
        )}
      >
        <div aria-live="polite" className="min-w-0 flex-1">
          {error ? (
            <FieldError>{error}</FieldError>
          ) : success ? (
            <p className="flex gap-1.5 text-success">
              <CircleCheck size={14} className="mt-[3px]" />
              {success}
            </p>
          ) : (
            hint
          )}
        </div>
        {counter && (
          <span className={clsx('tabular-nums', overLimit && 'font-semibold text-danger')}>
            {counter.length}/{counter.limit}
          </span>
        )}
      </div>
    </div>
  );
}
