import type { ReactElement, ReactNode } from 'react';

interface WorkProgressProps {
  label: string;
  value: number;
  max: number;
  /** The same in words. */
  children: ReactNode;
}

/** How far a job has come. Live events move it on, and without JavaScript the page reloads itself. */
export function WorkProgress({ label, value, max, children }: WorkProgressProps): ReactElement {
  return (
    <>
      <noscript>
        <meta httpEquiv="refresh" content="2" />
      </noscript>
      <progress
        value={value}
        max={max}
        aria-label={label}
        className="block h-2 w-full overflow-hidden rounded-full bg-fill-strong [&::-moz-progress-bar]:bg-accent [&::-webkit-progress-bar]:bg-fill-strong [&::-webkit-progress-value]:bg-accent"
      />
      <p role="status" className="mt-2 text-text-2 tabular-nums">
        {children}
      </p>
    </>
  );
}
