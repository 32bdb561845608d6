import { clsx } from 'clsx';
import type { ReactElement } from 'react';

/** Decorative: write the percentage beside it. */
export function ProgressBar({ percent, className }: { percent: number; className?: string }): ReactElement {
  return (
    <span aria-hidden className={clsx('block h-1 overflow-hidden rounded-pill bg-fill-strong', className)}>
      <span className="block h-full rounded-pill bg-accent" style={{ width: `${percent}%` }} />
    </span>
  );
}
