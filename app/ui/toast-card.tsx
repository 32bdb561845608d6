import { CircleAlert, CircleCheck, Info, X } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
import { useTranslation } from '#app/lib/texts.ts';
import { SupportLinked } from './notice.tsx';
import { useStore } from './store.ts';
import { dismissToast, type ToastMessage } from './toast.ts';
import { UndoButton } from './undo-button.tsx';
import { openModals } from './use-modal.ts';

const icons = { success: CircleCheck, info: Info, error: CircleAlert };

interface ToastCardProps extends ToastMessage {
  /** Absent on a toast that the server rendered, which has no timer and no close button. */
  id?: number;
  duration?: number;
}

export function ToastCard({ kind, message, undoId, id, duration }: ToastCardProps): ReactElement {
  const { t } = useTranslation('common');
  const [held, setHeld] = useState(false);
  const Icon = icons[kind];

  // Moving into or out of a dialog takes the focus away with no event.
  const modals = useStore(openModals);
  useEffect(() => setHeld(false), [modals]);

  useEffect(() => {
    if (id === undefined || held) return;
    const timer = setTimeout(() => dismissToast(id), duration);
    return () => clearTimeout(timer);
  }, [id, duration, held]);

  return (
    <div
      role={kind === 'error' ? 'alert' : undefined}
      className="flex animate-pop items-start gap-2.5 rounded-[14px] bg-inverse pl-4 text-on-inverse shadow-2"
      onPointerEnter={() => setHeld(true)}
      onPointerLeave={() => setHeld(false)}
      onFocus={() => setHeld(true)}
      onBlur={() => setHeld(false)}
    >
      <Icon size={18} className="mt-3.5" />
      <p className="min-w-0 flex-1 py-3 text-sm/[1.375rem] font-medium last:pr-4">
        <SupportLinked>{message}</SupportLinked>
      </p>
      {undoId && <UndoButton undoId={undoId} toastId={id} />}
      {id !== undefined && (
        <button
          type="button"
          aria-label={t('ui.dismiss')}
          className="pointer-events-auto grid size-touch shrink-0 place-items-center rounded-[14px]"
          onClick={() => dismissToast(id)}
        >
          <X size={16} />
        </button>
      )}
    </div>
  );
}
