import { useSearchParams } from '@remix-run/react';

/** This page's address with some filters changed or removed, back on its first page. */
export function useSearchLink(): (changes: Record<string, string | number | undefined>) => string {
  const [search] = useSearchParams();
  return (changes) => {
    const entries = Object.entries({
      ...Object.fromEntries(search),
      cursor: undefined,
      index: undefined,
      ...changes,
    });
    const kept = entries.flatMap(([name, value]) => (value === undefined ? [] : [[name, String(value)]]));
    return `?${new URLSearchParams(kept).toString()}`;
  };
}
