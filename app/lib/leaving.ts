import { useBlocker } from '@remix-run/react';
import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { toast } from '#app/ui/toast.ts';
import { isOffline } from './connection.ts';

/** Each tells whether going to this path would lose text that is stored nowhere. */
export const lossChecks = new Set<(path: string) => boolean>();

/**
 * A link inside the site unloads nothing, so the browser would not ask before text is lost. Offline, a link to
 * another page waits for the connection.
 */
export function useCarefulLeaving(): void {
  const { t } = useTranslation('common');
  const blocker = useBlocker(({ currentLocation, nextLocation: { pathname }, historyAction }) => {
    if ([...lossChecks].some((check) => check(pathname)) && !window.confirm(t('draft.leave'))) return true;
    const waits =
      isOffline() && historyAction !== 'POP' && !`${currentLocation.pathname}/`.startsWith(`${pathname}/`);
    if (waits) toast.info(t('ui.waitingForConnection'));
    return waits;
  });

  useEffect(() => {
    const { proceed } = blocker;
    if (!proceed || !isOffline()) return;
    window.addEventListener('online', proceed);
    return () => window.removeEventListener('online', proceed);
  }, [blocker]);
}
