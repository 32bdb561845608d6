import { useEffect, useRef, type RefObject } from 'react';
import { createStore } from './store.ts';

export const openModals = createStore<readonly HTMLDialogElement[]>([]);

/** Turns a `<dialog open>` into a modal while it is mounted, then gives the focus back. */
export function useModal(): RefObject<HTMLDialogElement> {
  const ref = useRef<HTMLDialogElement>(null);
  useEffect(() => {
    const dialog = ref.current;
    if (!dialog) return;
    const opener = document.activeElement;
    // Not close(), which would fire a close event.
    dialog.removeAttribute('open');
    dialog.showModal();
    openModals.update((list) => [...list, dialog]);
    return () => {
      openModals.update((list) => list.filter((other) => other !== dialog));
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, []);
  return ref;
}
