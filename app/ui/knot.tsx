import { clsx } from 'clsx';
import type { ReactElement } from 'react';

/** The logo: the red thread, tied into a heart. */
export function Knot({ size = 32, className }: { size?: number; className?: string }): ReactElement {
  return (
    <svg
      aria-hidden
      viewBox="0 0 32 32"
      width={size}
      height={size}
      fill="none"
      className={clsx('shrink-0 stroke-thread', className)}
    >
      <path
        d="M1.5 26C8 28 14 25.5 20 20.5C26 15.5 28 11 26 7.5C24 4 18 4.5 16 10C14 4.5 8 4 6 7.5C4 11 6 15.5 12 20.5C18 25.5 24 28 30.5 26"
        strokeWidth={2.4}
        strokeLinecap="round"
      />
    </svg>
  );
}
