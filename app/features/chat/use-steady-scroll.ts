import { useEffect, useRef, type RefObject } from 'react';

const nearBottom = 60;

/**
 * Keeps what the user is reading in place while a reversed list grows below it. At the bottom, the list follows
 * the newest message instead, unless `hold` is set. Safari has no scroll anchoring of its own.
 */
export function useSteadyScroll(hold: boolean): RefObject<HTMLDivElement> {
  const ref = useRef<HTMLDivElement>(null);
  const holding = useRef(hold);
  useEffect(() => {
    holding.current = hold;
  });

  useEffect(() => {
    const scroller = ref.current;
    const content = scroller?.firstElementChild;
    if (!scroller || !content) return;
    let anchor: { element: Element; fromBottom: number } | undefined;
    const fromBottom = (element: Element): number =>
      content.getBoundingClientRect().bottom - element.getBoundingClientRect().top;

    const steady = (): void => {
      const moved = anchor?.element.isConnected ? fromBottom(anchor.element) - anchor.fromBottom : 0;
      if (Math.abs(moved) >= 1) scroller.scrollTop -= moved;
      const { top } = scroller.getBoundingClientRect();
      const isReading = holding.current || scroller.scrollTop < -nearBottom;
      const element = isReading
        ? [...content.querySelectorAll('[data-seq]')].find((row) => row.getBoundingClientRect().bottom > top)
        : undefined;
      anchor = element && { element, fromBottom: fromBottom(element) };
    };
    const observer = new ResizeObserver(steady);
    observer.observe(content);
    scroller.addEventListener('scroll', steady, { passive: true });
    return () => {
      observer.disconnect();
      scroller.removeEventListener('scroll', steady);
    };
  }, []);
  return ref;
}
