import { useFetcher } from '@remix-run/react';
import { useRef, type DOMAttributes } from 'react';

const leastDistance = 60;

/** Handlers that turn to the previous or next alternative when a finger is drawn across the reply. */
export function useSwipe([previous, next]: [
  string | undefined,
  string | undefined,
]): DOMAttributes<HTMLElement> {
  const fetcher = useFetcher();
  const start = useRef({ x: 0, y: 0 });
  return {
    onTouchStart({ touches }) {
      start.current = { x: touches[0]?.clientX ?? 0, y: touches[0]?.clientY ?? 0 };
    },
    onTouchEnd({ changedTouches }) {
      const across = (changedTouches[0]?.clientX ?? 0) - start.current.x;
      const down = (changedTouches[0]?.clientY ?? 0) - start.current.y;
      const messageId = across > 0 ? previous : next;
      if (messageId && Math.abs(across) > Math.max(leastDistance, 2 * Math.abs(down)))
        fetcher.submit(
          { intent: 'swipe', messageId, live: '1' },
          { method: 'post', preventScrollReset: true },
        );
    },
  };
}
