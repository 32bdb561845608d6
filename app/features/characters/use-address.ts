import { useLocation } from '@remix-run/react';

/** Returns a function that gives this page's address with some parameters set, or removed with null. */
export function useAddress(): (changes: Record<string, string | null>) => string {
  const { pathname, search } = useLocation();
  return (changes) => {
    const params = new URLSearchParams(search);
    for (const [name, value] of Object.entries(changes)) {
      if (value === null) params.delete(name);
      else params.set(name, value);
    }
    const query = params.toString();
    return query ? `${pathname}?${query}` : pathname;
  };
}

/** The parameters of `VaultDialogs`, each removed. The list behind a dialog does not depend on them. */
export const noDialog = { dialog: null, target: null, find: null, saved: null };
