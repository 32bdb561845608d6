import { useFetchers, useNavigation, useRevalidator } from '@remix-run/react';
import { useEffect, useState } from 'react';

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

/** Returns a function that reloads the page's data once nothing else is loading, however often it is called. */
export function useRefresh(): () => void {
  const { revalidate, state } = useRevalidator();
  const navigating = useNavigation().state !== 'idle';
  const fetching = useFetchers().some((fetcher) => fetcher.state !== 'idle');
  const [stale, setStale] = useState(false);
  const [refresh] = useState(() => (): void => setStale(true));
  const busy = navigating || fetching || state !== 'idle';

  useEffect(() => {
    if (!stale || busy) return;
    const timer = setTimeout(() => {
      setStale(false);
      revalidate();
    }, burstMs);
    return () => clearTimeout(timer);
  }, [stale, busy, revalidate]);

  return refresh;
}

/** The tab's one event stream: whatever changes for this user, the page reads its data again. */
export function useLiveRevalidation(enabled: boolean): void {
  const refresh = useRefresh();
  useEffect(
    () => (enabled ? subscribe('site.events', () => undefined, refresh) : undefined),
    [enabled, refresh],
  );
}
