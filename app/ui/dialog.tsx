import { useNavigate } from '@remix-run/react';
import { clsx } from 'clsx';
import { X } from 'lucide-react';
import { useId, type ReactElement, type ReactNode, type SyntheticEvent } from 'react';
import { useTranslation } from '#app/lib/texts.ts';
import { IconButton } from './icon-button.tsx';
import { IconLink } from './icon-link.tsx';
import { useModal } from './use-modal.ts';

const sizes = {
  md: 'max-h-[92dvh] rounded-t-sheet sm:max-w-110',
  lg: 'max-h-[92dvh] rounded-t-sheet sm:max-w-3xl',
  full: 'h-full',
};

type Closing =
  /** `closeTo` works without JavaScript. With JavaScript, `onClose` is used instead if given. With neither, it must be answered. */
  { closeTo: string; onClose?: () => void } | { closeTo?: undefined; onClose?: () => void };

type DialogProps = Closing & {
  title: ReactNode;
  description?: ReactNode;
  /** `full` covers the screen. */
  size?: keyof typeof sizes;
  children: ReactNode;
};

/**
 * A sheet on phones and a centred box elsewhere, open for as long as it is rendered.
 * It stays where it is in the document, so its controls belong to a form around it.
 */
export function Dialog({
  title,
  description,
  size = 'md',
  closeTo,
  onClose,
  children,
}: DialogProps): ReactElement {
  const { t } = useTranslation('common');
  const ref = useModal();
  const id = useId();
  const navigate = useNavigate();

  function close(event: SyntheticEvent): void {
    event.preventDefault();
    if (onClose) onClose();
    else if (closeTo !== undefined) navigate(closeTo, { replace: true, preventScrollReset: true });
    // A second Escape closes a dialog whatever the page says.
    else if (!ref.current?.open) ref.current?.showModal();
  }

  // A nested dialog or a file input has cancel events of its own.
  function closeIfOwn(event: SyntheticEvent): void {
    if (event.target === event.currentTarget) close(event);
  }

  const closeControl = { icon: X, label: t('ui.close'), className: '-mt-2 -mr-2.5', onClick: close };
  return (
    <dialog
      ref={ref}
      open
      aria-labelledby={`${id}-title`}
      aria-describedby={description ? `${id}-description` : undefined}
      onCancel={closeIfOwn}
      onClose={closeIfOwn}
      className="fixed inset-0 z-50 size-full max-h-none max-w-none items-end justify-center overflow-hidden bg-transparent text-left text-text backdrop:bg-transparent open:flex sm:items-center sm:p-6"
    >
      <div aria-hidden className="absolute inset-0 bg-scrim" onClick={close} />
      {/* A panel that scrolls takes the first focus, though it is no control. */}
      <div
        className={clsx(
          'relative w-full animate-sheet overflow-y-auto overscroll-contain bg-raised px-5 pt-7 pb-[max(1.25rem,env(safe-area-inset-bottom))] shadow-3 outline-hidden [--backing:var(--color-raised)] sm:animate-pop sm:rounded-sheet sm:p-7',
          sizes[size],
        )}
      >
        <div className="flex items-start justify-between gap-2">
          <h2 id={`${id}-title`} className="min-w-0 type-h2">
            {title}
          </h2>
          {closeTo === undefined ? (
            onClose && <IconButton {...closeControl} />
          ) : (
            <IconLink to={closeTo} {...closeControl} />
          )}
        </div>
        {description && (
          <p id={`${id}-description`} className="text-text-3">
            {description}
          </p>
        )}
        <div className="mt-5">{children}</div>
      </div>
    </dialog>
  );
}
