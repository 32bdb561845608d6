import { clsx } from 'clsx';
import type { LucideIcon } from 'lucide-react';
import type { ComponentPropsWithoutRef, ReactElement } from 'react';

interface ToolProps extends ComponentPropsWithoutRef<'button'> {
  icon: LucideIcon;
  label: string;
  pressed?: boolean;
}

/** A toolbar button. Pressing it leaves the focus, and so the selection, in the text. */
export function Tool({ icon: Icon, label, pressed, className, ...props }: ToolProps): ReactElement {
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      aria-pressed={pressed}
      onMouseDown={(event) => event.preventDefault()}
      className={clsx(
        'grid size-touch shrink-0 place-items-center rounded-control text-text-2 -outline-offset-2 transition-colors hover:bg-fill disabled:opacity-45 aria-pressed:bg-fill-strong aria-pressed:text-text',
        className,
      )}
      {...props}
    >
      <Icon size={19} />
    </button>
  );
}
