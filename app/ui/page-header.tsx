import { clsx } from 'clsx';
import type { ReactElement, ReactNode } from 'react';

interface PageHeaderProps {
  title: ReactNode;
  description?: ReactNode;
  action?: ReactNode;
  /** Keeps the action beside the title on a phone, where it must then be small. */
  compact?: boolean;
}

export function PageHeader({ title, description, action, compact }: PageHeaderProps): ReactElement {
  return (
    <div
      className={clsx(
        'flex items-center justify-between gap-4 sm:mb-8 sm:flex-wrap',
        compact ? 'mb-3' : 'mb-6 flex-wrap',
      )}
    >
      <div className="min-w-0">
        <h1 className="type-h1">{title}</h1>
        {description && <p className="mt-2 text-text-3 sm:text-base">{description}</p>}
      </div>
      {action}
    </div>
  );
}
