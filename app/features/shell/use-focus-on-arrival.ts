import { useLocation } from '@remix-run/react';
import { useEffect, useRef, type RefObject } from 'react';

/** On a new page, takes the focus that was left in the header or the footer, or that went with the old page. */
export function useFocusOnArrival(): RefObject<HTMLElement> {
  const ref = useRef<HTMLElement>(null);
  const { pathname } = useLocation();
  const previous = useRef(pathname);
  useEffect(() => {
    if (previous.current !== pathname && !document.activeElement?.closest('main, dialog'))
      ref.current?.focus({ preventScroll: true });
    previous.current = pathname;
  }, [pathname]);
  return ref;
}
