import { useLocation } from '@remix-run/react';

/** This page's address with some filters changed or removed, back on its first page. */
export function useSearchLink(): (changes: Record<string, string | number | undefined>) => string {
  const { pathname, search } = useLocation();
  const current = Object.fromEntries(new URLSearchParams(search));
  return (changes) => {
    const entries = Object.entries({
      ...current,
      cursor: undefined,
      index: undefined,
      ...changes,
    });
    const kept = entries.flatMap(([name, value]) => (value === undefined ? [] : [[name, String(value)]]));
    return kept.length > 0 ? `${pathname}?${new URLSearchParams(kept).toString()}` : pathname;
  };
}
