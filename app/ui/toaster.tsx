import { useEffect, useMemo, useRef, type ReactElement } from 'react';
import { createPortal } from 'react-dom';
import { useStore } from './store.ts';
import { ToastCard } from './toast-card.tsx';
import { toast, toasts, type ToastMessage } from './toast.ts';
import { useHydrated } from './use-hydrated.ts';
import { openModals } from './use-modal.ts';

const shownFlashes = new WeakSet<ToastMessage>();

/** Rendered once, by the root. `flashes` are the server's messages for this page view. */
export function Toaster({ flashes }: { flashes?: ToastMessage[] }): ReactElement {
  const list = useStore(toasts);
  const topModal = useStore(openModals).at(-1);
  const hydrated = useHydrated();
  const home = useRef<HTMLDivElement>(null);
  const holder = useMemo(() => hydrated && document.createElement('div'), [hydrated]);

  // A modal covers the rest of the page and makes it inert, so toasts move inside it. They move in their holder,
  // since a portal to another place would mount them anew and lose an undo that is on its way.
  useEffect(() => {
    if (!holder) return;
    (topModal ?? home.current)?.append(holder);
    return () => holder.remove();
  }, [holder, topModal]);

  useEffect(() => {
    for (const flash of flashes?.filter((candidate) => !shownFlashes.has(candidate)) ?? []) {
      shownFlashes.add(flash);
      toast[flash.kind](flash.message, flash);
    }
  }, [flashes]);

  const region = (
    <div
      aria-live="polite"
      data-testid="toasts"
      className="pointer-events-none fixed top-[calc(var(--spacing-header)+2.25rem)] right-4 z-60 flex w-[min(24rem,100vw-2rem)] flex-col gap-2"
    >
      {!hydrated &&
        flashes?.map((flash) => (
          <div
            key={flash.message}
            className={flash.undoId ? 'animate-expire [animation-delay:30s]' : 'animate-expire'}
          >
            <ToastCard {...flash} />
          </div>
        ))}
      {list.map((item) => (
        <ToastCard key={item.id} {...item} />
      ))}
    </div>
  );
  // A live region that arrives filled is not read out, so this one is there from the start.
  return (
    <div ref={home} aria-live="polite">
      {holder ? createPortal(region, holder) : region}
    </div>
  );
}
