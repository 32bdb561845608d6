import { clsx } from 'clsx';
import type { ComponentPropsWithoutRef, ReactElement, ReactNode } from 'react';

interface SwitchProps extends Omit<ComponentPropsWithoutRef<'input'>, 'type'> {
  label: ReactNode;
}

export function Switch({ label, className, ...props }: SwitchProps): ReactElement {
  return (
    <label className={clsx('inline-flex min-h-touch cursor-pointer items-center gap-2.5', className)}>
      <span className="relative flex shrink-0">
        <input
          type="checkbox"
          role="switch"
          className="peer h-6 w-10 cursor-pointer appearance-none rounded-pill bg-line-strong transition-colors checked:bg-accent disabled:opacity-45 forced-colors:border"
          {...props}
        />
        <span className="pointer-events-none absolute top-[3px] left-[3px] size-4.5 rounded-pill bg-white transition-transform peer-checked:translate-x-4 forced-colors:border" />
      </span>
      {label}
    </label>
  );
}
