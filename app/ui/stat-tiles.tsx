import { clsx } from 'clsx';
import type { ReactElement } from 'react';

interface StatTilesProps {
  stats: readonly { label: string; value: string; note?: string }[];
  /** Sets the columns on wider screens. */
  className?: string;
}

export function StatTiles({ stats, className }: StatTilesProps): ReactElement {
  return (
    <dl className={clsx('grid grid-cols-2 gap-3', className)}>
      {stats.map(({ label, value, note }) => (
        <div key={label} className="min-w-0 rounded-card bg-surface p-4 shadow-1 sm:p-5">
          <dt className="text-sm text-text-2">{label}</dt>
          <dd className="mt-1 type-h2 tabular-nums">{value}</dd>
          {note && <dd className="mt-1 type-small text-text-3">{note}</dd>}
        </div>
      ))}
    </dl>
  );
}
