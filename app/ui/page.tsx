import { clsx } from 'clsx';
import type { ReactElement, ReactNode } from 'react';

const widths = { page: 'max-w-page', read: 'max-w-read', form: 'max-w-110' };

interface PageProps {
  width?: keyof typeof widths;
  /** Tints the page, for a screen made of cards. */
  canvas?: boolean;
  className?: string;
  children: ReactNode;
}

export function Page({ width = 'page', canvas, className, children }: PageProps): ReactElement {
  return (
    <div
      className={clsx(
        'flex-1 px-gutter pt-6 pb-14 sm:pt-10 sm:pb-20',
        canvas && 'bg-canvas [--backing:var(--color-canvas)]',
      )}
    >
      <div className={clsx('mx-auto', widths[width], className)}>{children}</div>
    </div>
  );
}
