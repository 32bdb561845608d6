import { useLocation } from '@remix-run/react';
import { useEffect, useRef, type RefObject } from 'react';

/** Scrolls a row of links sideways to the current one. `scrollIntoView` would move the page as well. */
export function useCurrentInView(): RefObject<HTMLElement> {
  const ref = useRef<HTMLElement>(null);
  const { pathname, search } = useLocation();
  useEffect(() => {
    const row = ref.current?.getBoundingClientRect();
    const link = ref.current?.querySelector('[aria-current]')?.getBoundingClientRect();
    if (row && link) ref.current?.scrollBy((link.left + link.right - row.left - row.right) / 2, 0);
  }, [pathname, search]);
  return ref;
}
