import { useNavigate } from '@remix-run/react';
import { useEffect } from 'react';

const swipeDistance = 90;
/** A swipe from the screen's edge is the system's own back or forward. */
const edge = 28;

function isBusy(): boolean {
  const zoomed = (window.visualViewport?.scale ?? 1) > 1;
  return (
    zoomed ||
    document.querySelector('dialog[open], header details[open]') !== null ||
    Boolean(getSelection()?.toString())
  );
}

/** The arrow keys and a sideways swipe lead to the previous and the next episode. */
export function useTurning(previous: string | undefined, next: string | undefined): void {
  const navigate = useNavigate();
  useEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal, passive: true };
    const turn = (to: string | undefined): void => {
      if (to && !isBusy()) navigate(to);
    };
    let start: Touch | undefined;

    function onKey({ key, altKey, ctrlKey, metaKey, shiftKey, repeat }: KeyboardEvent): void {
      if (altKey || ctrlKey || metaKey || shiftKey || repeat) return;
      if (key === 'ArrowLeft' || key === 'ArrowRight') turn(key === 'ArrowLeft' ? previous : next);
    }
    function onTouchStart({ touches }: TouchEvent): void {
      const x = touches[0]?.clientX ?? 0;
      start = touches.length === 1 && x > edge && x < window.innerWidth - edge ? touches[0] : undefined;
    }
    function onTouchEnd({ changedTouches: [end] }: TouchEvent): void {
      if (!start || !end) return;
      const [across, down] = [end.clientX - start.clientX, end.clientY - start.clientY];
      if (Math.abs(across) > Math.max(swipeDistance, 3 * Math.abs(down))) turn(across > 0 ? previous : next);
    }

    window.addEventListener('keydown', onKey, options);
    window.addEventListener('touchstart', onTouchStart, options);
    window.addEventListener('touchend', onTouchEnd, options);
    return () => listening.abort();
  }, [navigate, previous, next]);
}
