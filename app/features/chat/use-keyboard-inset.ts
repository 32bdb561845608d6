import { useEffect, useState } from 'react';

/** How much of the page's foot an on-screen keyboard covers. iOS lays it over the page instead of resizing it. */
export function useKeyboardInset(): number {
  const [inset, setInset] = useState(0);
  useEffect(() => {
    const viewport = window.visualViewport;
    if (!viewport) return;
    const measure = (): void =>
      setInset(
        viewport.scale > 1
          ? 0
          : Math.max(
              0,
              Math.round(document.documentElement.clientHeight - viewport.height - viewport.offsetTop),
            ),
      );
    viewport.addEventListener('resize', measure);
    viewport.addEventListener('scroll', measure);
    return () => {
      viewport.removeEventListener('resize', measure);
      viewport.removeEventListener('scroll', measure);
    };
  }, []);
  return inset;
}
