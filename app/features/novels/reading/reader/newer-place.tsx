import { useLocation } from '@remix-run/react';
import { History } from 'lucide-react';
import type { ReactElement, RefObject } from 'react';
import { useTranslation } from '#app/lib/texts.ts';
import { buttonStyle } from '#app/ui/button-style.ts';
import { Button } from '#app/ui/button.tsx';
import { Link } from '#app/ui/link.tsx';
import type { Episode } from './episode.ts';
import { useSavedPlace } from './use-saved-place.ts';

/** Keeps the reader's place, and asks which to keep when another tab or device has a newer one. */
export function NewerPlace({
  episode,
  text,
}: {
  episode: Episode;
  text: RefObject<HTMLElement>;
}): ReactElement | null {
  const { t } = useTranslation('reading');
  const { pathname } = useLocation();
  const { newer, accept, stay } = useSavedPlace(text, episode);
  if (!newer) return null;
  return (
    <div
      role="status"
      className="fixed inset-x-3 bottom-[calc(var(--spacing-dock)+6rem)] z-20 mx-auto grid max-w-sm gap-2.5 rounded-card border border-current/25 bg-surface p-3.5 text-text shadow-3"
    >
      <p className="type-label">{t('reader.readElsewhere', { percent: newer.percent })}</p>
      <div className="flex flex-wrap gap-2">
        <Link
          to={`${pathname}#${newer.blockId ? `p-${newer.blockId}` : 'end'}`}
          replace
          onClick={accept}
          className={buttonStyle({ variant: 'soft' })}
        >
          <History size={18} />
          {t('reader.goThere')}
        </Link>
        <Button variant="grey" onClick={stay}>
          {t('reader.stayHere')}
        </Button>
      </div>
    </div>
  );
}
