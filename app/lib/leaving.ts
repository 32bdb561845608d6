import { useBlocker } from '@remix-run/react';
import { useEffect, useRef } from 'react';
import { toast } from '#app/ui/toast.ts';
import { isOffline } from './connection.ts';
import { useTranslation } from './texts.ts';

/** Each tells whether going to this path would lose text that is stored nowhere. */
export const lossChecks = new Set<(path: string) => boolean>();

const routeOf = (path: string): string => `${path.replace(/[\da-f-]{36}/g, ':')}/`;

/**
 * A link inside the site unloads nothing, so the browser would not ask before text is lost. Offline, a link to
 * another kind of page waits for the connection. One of the same kind has its script already, and perhaps its data.
 */
export function useCarefulLeaving(): void {
  const { t } = useTranslation('common');
  const waits = useRef(false);
  const blocker = useBlocker(({ currentLocation, nextLocation: { pathname }, historyAction }) => {
    waits.current = false;
    if ([...lossChecks].some((check) => check(pathname)) && !window.confirm(t('draft.leave'))) return true;
    waits.current =
      isOffline() &&
      historyAction !== 'POP' &&
      !routeOf(currentLocation.pathname).startsWith(routeOf(pathname));
    if (waits.current) toast.info(t('ui.waitingForConnection'));
    return waits.current;
  });

  useEffect(() => {
    const { proceed } = blocker;
    if (!proceed || !waits.current) return;
    if (!isOffline()) return proceed();
    window.addEventListener('online', proceed);
    return () => window.removeEventListener('online', proceed);
  }, [blocker]);
}
