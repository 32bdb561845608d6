import { clsx } from 'clsx';
import type { LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';

interface EmptyStateProps {
  icon: LucideIcon;
  title: ReactNode;
  description?: ReactNode;
  className?: string;
  /** What to do next, usually one button. */
  children?: ReactNode;
}

export function EmptyState({
  icon: Icon,
  title,
  description,
  className,
  children,
}: EmptyStateProps): ReactElement {
  return (
    <div className={clsx('flex flex-col items-center px-5 py-14 text-center', className)}>
      <span className="mb-4 grid size-16 place-items-center rounded-pill bg-fill text-text-3">
        <Icon size={28} strokeWidth={1.75} />
      </span>
      <p className="max-w-full type-h3">{title}</p>
      {description && <p className="mt-1.5 max-w-sm text-text-3">{description}</p>}
      {children && <div className="mt-6 flex flex-wrap justify-center gap-2">{children}</div>}
    </div>
  );
}
