import type { ReactElement, ReactNode } from 'react';

interface PageHeaderProps {
  title: ReactNode;
  description?: ReactNode;
  action?: ReactNode;
}

export function PageHeader({ title, description, action }: PageHeaderProps): ReactElement {
  return (
    <div className="mb-6 flex flex-wrap items-center justify-between gap-4 sm:mb-8">
      <div className="min-w-0">
        <h1 className="type-h1">{title}</h1>
        {description && <p className="mt-2 text-text-3 sm:text-base">{description}</p>}
      </div>
      {action}
    </div>
  );
}
