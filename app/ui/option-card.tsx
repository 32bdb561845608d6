import { clsx } from 'clsx';
import { Check, type LucideIcon } from 'lucide-react';
import type { ComponentPropsWithoutRef, ReactElement, ReactNode } from 'react';
import { backdropFor } from './backdrop.ts';

interface OptionCardProps extends Omit<ComponentPropsWithoutRef<'input'>, 'title' | 'type' | 'children'> {
  value: string;
  title: ReactNode;
  description?: ReactNode;
  icon?: LucideIcon;
}

/** One radio button of a group. Put the group in a `<fieldset>` with a legend. */
export function OptionCard({
  title,
  description,
  icon: Icon,
  className,
  ...props
}: OptionCardProps): ReactElement {
  return (
    <label
      className={clsx(
        'relative flex min-h-touch items-center gap-3 rounded-card border-2 bg-surface p-3.5 transition-colors hover:border-fill-strong has-checked:border-accent has-checked:bg-accent-soft has-focus-visible:focus-ring has-disabled:opacity-45',
        className,
      )}
    >
      <input
        type="radio"
        className="peer absolute inset-0 size-full opacity-0 enabled:cursor-pointer"
        {...props}
      />
      {Icon && (
        <span
          className={clsx(
            'grid size-12 shrink-0 place-items-center rounded-[14px] text-on-portrait',
            backdropFor(props.value),
          )}
        >
          <Icon size={22} />
        </span>
      )}
      <span className="min-w-0 flex-1">
        <span className="block type-label text-base font-bold">{title}</span>
        {description && <span className="mt-0.5 block type-small text-text-3">{description}</span>}
      </span>
      <span className="pointer-events-none invisible absolute -top-1.5 -right-1.5 grid size-5.5 place-items-center rounded-pill bg-accent text-on-accent peer-checked:visible">
        <Check size={14} strokeWidth={3} />
      </span>
    </label>
  );
}
