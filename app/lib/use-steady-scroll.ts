import { useRevalidator } from '@remix-run/react';
import { useEffect, useLayoutEffect } from 'react';

// React 18 warns of a layout effect on the server.
const useBeforePaint = typeof document === 'undefined' ? useEffect : useLayoutEffect;

const entryKey = (): unknown => (window.history.state as { key?: unknown } | null)?.key;

/**
 * When a revalidation ends, Remix scrolls back to where the page was when it began. Someone who has read on
 * in the meantime stays where they are.
 */
export function useSteadyScroll(): void {
  const revalidating = useRevalidator().state === 'loading';
  useBeforePaint(() => {
    if (!revalidating) return;
    const entry = entryKey();
    // This runs before Remix scrolls, and the microtask after it.
    return () => {
      const top = window.scrollY;
      queueMicrotask(() => {
        if (entryKey() === entry && window.scrollY !== top) window.scrollTo(0, top);
      });
    };
  }, [revalidating]);
}
