import { clsx } from 'clsx';
import { LoaderCircle } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from '#app/lib/texts.ts';

const sizes = { sm: 16, md: 24, lg: 36, xl: 52 };

interface SpinnerProps {
  size?: keyof typeof sizes;
  message?: string;
  className?: string;
}

export function Spinner({ size = 'md', message, className }: SpinnerProps): ReactElement {
  const { t } = useTranslation('common');
  return (
    <span
      role="status"
      className={clsx('inline-flex items-center gap-2.5', size !== 'sm' && 'flex-col', className)}
    >
      <LoaderCircle size={sizes[size]} className="animate-spin text-accent-text" />
      <span className={message ? 'text-center text-text-2' : 'sr-only'}>{message ?? t('ui.loading')}</span>
    </span>
  );
}
