import { useNavigate } from '@remix-run/react';
import { useEffect, type RefObject } from 'react';

const swipeDistance = 90;
/** A swipe from the screen's edge is the system's own back or forward. */
const edge = 28;

/** Returns false at the episode's first or last page. */
export type TurnPage = (direction: 1 | -1) => boolean;

export function isBusy(): boolean {
  const zoomed = (window.visualViewport?.scale ?? 1) > 1;
  return (
    zoomed ||
    document.querySelector('dialog[open], header details[open]') !== null ||
    Boolean(getSelection()?.toString())
  );
}

/** The arrow keys and a sideways swipe turn the page, where there are pages, and otherwise lead to another episode. */
export function useTurning(
  previous: string | undefined,
  next: string | undefined,
  turnPage: RefObject<TurnPage | undefined>,
): void {
  const navigate = useNavigate();
  useEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal, passive: true };
    const turn = (direction: 1 | -1): void => {
      const to = direction > 0 ? next : previous;
      if (!isBusy() && !turnPage.current?.(direction) && to) navigate(to);
    };
    let start: Touch | undefined;

    function onKey({ key, altKey, ctrlKey, metaKey, shiftKey, repeat }: KeyboardEvent): void {
      if (altKey || ctrlKey || metaKey || shiftKey || repeat) return;
      if (key === 'ArrowLeft' || key === 'ArrowRight') turn(key === 'ArrowLeft' ? -1 : 1);
    }
    function onTouchStart({ touches }: TouchEvent): void {
      const x = touches[0]?.clientX ?? 0;
      start = touches.length === 1 && x > edge && x < window.innerWidth - edge ? touches[0] : undefined;
    }
    function onTouchEnd({ changedTouches: [end] }: TouchEvent): void {
      if (!start || !end) return;
      const [across, down] = [end.clientX - start.clientX, end.clientY - start.clientY];
      if (Math.abs(across) > Math.max(swipeDistance, 3 * Math.abs(down))) turn(across > 0 ? -1 : 1);
    }

    window.addEventListener('keydown', onKey, options);
    window.addEventListener('touchstart', onTouchStart, options);
    window.addEventListener('touchend', onTouchEnd, options);
    return () => listening.abort();
  }, [navigate, previous, next, turnPage]);
}
