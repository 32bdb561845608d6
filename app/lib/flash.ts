import { useEffect } from 'react';
import { toast, type ToastMessage } from '#app/ui/toast.ts';
import { useOptionalRootData } from './root-data.ts';

export const flashCookie = 'inyeon_flash';

function takeFromCookie(): ToastMessage[] {
  const value = new RegExp(`(?:^|; )${flashCookie}=([^;]+)`).exec(document.cookie)?.[1];
  if (!value) return [];
  document.cookie = `${flashCookie}=; max-age=0; path=/`;
  return JSON.parse(decodeURIComponent(value)) as ToastMessage[];
}

/**
 * Shows the messages that wait after a scripted navigation. They cannot travel in a loader's data, which a second
 * redirect or a live reload may replace before it has been rendered.
 */
export function useFlashes(): void {
  const data = useOptionalRootData();
  useEffect(() => {
    try {
      for (const flash of takeFromCookie()) toast[flash.kind](flash.message, flash);
    } catch {
      // A damaged cookie is gone by now, and must not take the page with it.
    }
  }, [data]);
}
