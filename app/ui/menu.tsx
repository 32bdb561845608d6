import { useLocation } from '@remix-run/react';
import { clsx } from 'clsx';
import { useRef, type ReactElement, type ReactNode } from 'react';
import { iconButtonStyle } from './button-style.ts';
import { useBeforePaint } from './use-before-paint.ts';

interface MenuProps {
  /** What the closed menu shows. */
  trigger: ReactNode;
  /** The trigger's name, when it shows no text. */
  label?: string;
  /** Replaces the look of an icon button. */
  triggerClassName?: string;
  align?: 'start' | 'end';
  className?: string;
  panelClassName?: string;
  onToggle?: (open: boolean) => void;
  children: ReactNode;
}

export function Menu({
  trigger,
  label,
  triggerClassName = iconButtonStyle(),
  align = 'end',
  className,
  panelClassName,
  onToggle,
  children,
}: MenuProps): ReactElement {
  const ref = useRef<HTMLDetailsElement>(null);
  const { key } = useLocation();

  // Before the paint, or a busy page would close a menu that was opened on the new page.
  useBeforePaint(() => {
    const menu = ref.current;
    if (!menu) return;
    const listening = new AbortController();
    const closeIfOutside = ({ target }: Event): void => {
      if (target instanceof Node && !menu.contains(target)) menu.open = false;
    };
    const closeOnEscape = (event: KeyboardEvent): void => {
      if (event.key !== 'Escape' || !menu.open) return;
      event.preventDefault();
      menu.open = false;
      menu.querySelector('summary')?.focus();
    };
    document.addEventListener('pointerdown', closeIfOutside, { signal: listening.signal });
    document.addEventListener('focusin', closeIfOutside, { signal: listening.signal });
    document.addEventListener('keydown', closeOnEscape, { signal: listening.signal });
    return () => {
      listening.abort();
      // Runs on each navigation, but not at hydration, when the user may have opened the menu already.
      menu.open = false;
    };
  }, [key]);

  return (
    <details
      ref={ref}
      onToggle={(event) => onToggle?.(event.currentTarget.open)}
      className={clsx('relative', className)}
      suppressHydrationWarning
    >
      <summary aria-label={label} className={clsx('list-none', triggerClassName)}>
        {trigger}
      </summary>
      <div
        className={clsx(
          'absolute top-full z-40 mt-2 max-h-[calc(100dvh-6rem-env(safe-area-inset-bottom))] max-w-[calc(100vw-1.5rem)] min-w-52 animate-pop overflow-y-auto overscroll-contain rounded-card bg-raised p-2 text-text shadow-2',
          align === 'end' ? 'right-0' : 'left-0',
          panelClassName,
        )}
      >
        {children}
      </div>
    </details>
  );
}
