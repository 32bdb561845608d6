import { clsx } from 'clsx';
import type { ComponentPropsWithoutRef, ReactElement } from 'react';
import { Link } from './link.tsx';

interface ChipProps extends ComponentPropsWithoutRef<'button'> {
  selected?: boolean;
  /** Makes the chip a link, as for a filter that lives in the address. */
  to?: string;
}

export function Chip({ selected, to, className, children, ...props }: ChipProps): ReactElement {
  const style = clsx(
    'chip',
    selected
      ? 'border-inverse bg-inverse text-on-inverse'
      : 'border-fill-strong bg-surface font-medium text-text-2 hover:bg-fill',
    className,
  );
  return to === undefined ? (
    <button type="button" aria-pressed={selected} className={style} {...props}>
      {children}
    </button>
  ) : (
    <Link to={to} preventScrollReset aria-current={selected || undefined} className={style}>
      {children}
    </Link>
  );
}
