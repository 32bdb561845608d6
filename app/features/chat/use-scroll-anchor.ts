import { useEffect, useRef, type RefObject } from 'react';

const nearBottom = 60;

/**
 * Keeps what the user is reading in place while a reversed list grows below it, or a banner takes some of its
 * height. At the bottom, the list follows the newest message instead, unless `hold` is set. Safari has no scroll
 * anchoring of its own.
 */
export function useScrollAnchor(hold: boolean): RefObject<HTMLDivElement> {
  const ref = useRef<HTMLDivElement>(null);
  const holding = useRef(hold);
  useEffect(() => {
    holding.current = hold;
  });

  useEffect(() => {
    const scroller = ref.current;
    const content = scroller?.firstElementChild;
    if (!scroller || !content) return;
    let anchor: { element: Element; distance: number; scrollTop: number } | undefined;
    /** How far the list must be scrolled for the element to stand at its top edge. */
    const distanceTo = (element: Element): number =>
      content.getBoundingClientRect().bottom -
      element.getBoundingClientRect().top -
      scroller.getBoundingClientRect().height;

    const steady = (): void => {
      const moved = anchor?.element.isConnected ? distanceTo(anchor.element) - anchor.distance : 0;
      if (anchor && Math.abs(moved) >= 1) {
        // Where there is now less to scroll, the browser has already made part of the move.
        const wasClamped = anchor.scrollTop < scroller.clientHeight - scroller.scrollHeight;
        scroller.scrollTop = (wasClamped ? anchor.scrollTop : scroller.scrollTop) - moved;
      }
      const { top } = scroller.getBoundingClientRect();
      const isReading = holding.current || scroller.scrollTop < -nearBottom;
      const element = isReading
        ? [...content.querySelectorAll('[data-seq]')].find((row) => row.getBoundingClientRect().bottom > top)
        : undefined;
      anchor = element && { element, distance: distanceTo(element), scrollTop: scroller.scrollTop };
    };
    const observer = new ResizeObserver(steady);
    observer.observe(content);
    observer.observe(scroller);
    scroller.addEventListener('scroll', steady, { passive: true });
    return () => {
      observer.disconnect();
      scroller.removeEventListener('scroll', steady);
    };
  }, []);
  return ref;
}
