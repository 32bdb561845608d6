import { clsx } from 'clsx';
import type { HTMLAttributes, ReactElement, ReactNode } from 'react';

const tones = {
  raised: 'bg-surface [--backing:var(--color-surface)] shadow-1',
  outline: 'border bg-surface',
  fill: 'bg-fill',
};

interface CardProps extends Omit<HTMLAttributes<HTMLElement>, 'title'> {
  as?: 'div' | 'section' | 'article' | 'li';
  /** Raised suits the canvas, and outline the plain page. */
  tone?: keyof typeof tones;
  title?: ReactNode;
  /** Sits opposite the title. */
  action?: ReactNode;
  padded?: boolean;
}

export function Card({
  as: Tag = 'div',
  tone = 'raised',
  title,
  action,
  padded = true,
  className,
  children,
  ...props
}: CardProps): ReactElement {
  return (
    <Tag className={clsx('rounded-card', tones[tone], padded && 'p-5 sm:p-6', className)} {...props}>
      {title && (
        <div className="mb-3 flex items-center justify-between gap-3">
          <h2 className="min-w-0 type-h3">{title}</h2>
          {action}
        </div>
      )}
      {children}
    </Tag>
  );
}
