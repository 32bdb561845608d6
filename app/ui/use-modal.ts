import { useEffect, useRef, type RefObject } from 'react';
import { createStore } from './store.ts';
import { useBeforePaint } from './use-before-paint.ts';

export const openModals = createStore<readonly HTMLDialogElement[]>([]);

/** Turns a `<dialog open>` into a modal while it is mounted, then gives the focus back. */
export function useModal(): RefObject<HTMLDialogElement> {
  const ref = useRef<HTMLDialogElement>(null);
  const opener = useRef<Element | null>(null);
  // Before the paint, or a busy page would take the focus from someone who had begun to use the dialog.
  useBeforePaint(() => {
    const dialog = ref.current;
    if (!dialog) return;
    opener.current = document.activeElement;
    // Not close(), which would fire a close event.
    dialog.removeAttribute('open');
    dialog.showModal();
    openModals.update((list) => [...list, dialog]);
    return () => openModals.update((list) => list.filter((other) => other !== dialog));
  }, []);
  // Only once the dialog has left the page can what was behind it take the focus.
  useEffect(
    () => () => {
      if (opener.current instanceof HTMLElement) opener.current.focus({ preventScroll: true });
    },
    [],
  );
  return ref;
}
