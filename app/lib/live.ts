import { useRevalidator } from '@remix-run/react';
import { useCallback, useEffect, useRef } from 'react';
import { isOffline } from './connection.ts';
import { isDrawn } from './scroll.tsx';

const burstMs = 80;
const reopenMs = 5000;

/**
 * Follows a subscription while the tab is visible, and returns the function that stops. A hidden tab lets go,
 * because HTTP/1.1 gives a site six connections. `input` is read again at each opening.
 */
export function subscribe<Data>(
  procedure: string,
  input: () => object | undefined,
  onData: (data: Data) => void,
  onRefused?: () => void,
): () => void {
  let source: EventSource | undefined;
  let timer: number | undefined;

  function close(): void {
    source?.close();
    clearTimeout(timer);
  }

  function open(): void {
    close();
    if (document.hidden) return;
    const value = input();
    const query = value ? `?input=${encodeURIComponent(JSON.stringify(value))}` : '';
    const opened = new EventSource(`/api/trpc/${procedure}${query}`);
    opened.onmessage = ({ data }: MessageEvent<string>) => onData(JSON.parse(data) as Data);
    opened.addEventListener('serialized-error', () => onRefused?.());
    // The browser retries a dropped connection by itself, but gives up on an error page from a proxy.
    opened.onerror = () => {
      if (opened.readyState === EventSource.CLOSED) timer = window.setTimeout(open, reopenMs);
    };
    source = opened;
  }

  open();
  document.addEventListener('visibilitychange', open);
  window.addEventListener('online', open);
  return () => {
    close();
    document.removeEventListener('visibilitychange', open);
    window.removeEventListener('online', open);
  };
}

/** Asked of the router itself, because React's copy of its state lags behind by a transition. */
function isRouterBusy(): boolean {
  const { location, navigation, revalidation, fetchers } = window.__remixRouter.state;
  const states = [navigation.state, revalidation, ...[...fetchers.values()].map(({ state }) => state)];
  return !isDrawn(location) || states.some((state) => state !== 'idle');
}

/**
 * Returns a function that reloads the page's data once nothing else is loading, however often it is called.
 * A reload that began during a form's submission would make Remix drop that form's redirect. One that began before
 * a new page was drawn would give it the old page's scroll position, and one that began offline would hold up a
 * page that has been fetched ahead.
 */
export function useRefresh(): () => void {
  const { revalidate } = useRevalidator();
  const waiting = useRef<number>();

  return useCallback(() => {
    waiting.current ??= window.setInterval(() => {
      if (isRouterBusy() || isOffline()) return;
      clearInterval(waiting.current);
      waiting.current = undefined;
      revalidate();
    }, burstMs);
  }, [revalidate]);
}

/**
 * The tab's one event stream: whatever changes for this user, the page reads its data again. So it does when the
 * stream is refused, since the session may have been ended while the tab was hidden.
 */
export function useLiveRevalidation(enabled: boolean): void {
  const refresh = useRefresh();
  useEffect(
    () => (enabled ? subscribe('site.events', () => undefined, refresh, refresh) : undefined),
    [enabled, refresh],
  );
}
