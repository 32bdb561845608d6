import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { useTranslation } from '#app/lib/texts.ts';
import { Link } from '#app/ui/link.tsx';
import { useRoomLink } from './room.ts';

interface PortraitLinkProps {
  portrait: string | null;
  className: string;
  children: ReactElement;
}

/** Enlarges the partner's picture, if there is one. */
export function PortraitLink({ portrait, className, children }: PortraitLinkProps): ReactElement {
  const { t } = useTranslation('chat');
  const link = useRoomLink();
  if (!portrait) return children;
  return (
    <Link
      to={link('portrait')}
      preventScrollReset
      aria-label={t('enlarge')}
      className={clsx('shrink-0', className)}
    >
      {children}
    </Link>
  );
}
