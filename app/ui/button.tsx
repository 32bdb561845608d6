import { clsx } from 'clsx';
import { LoaderCircle, type LucideIcon } from 'lucide-react';
import type { ComponentPropsWithoutRef, ReactElement } from 'react';
import { buttonStyle, type ButtonLook } from './button-style.ts';

interface ButtonProps extends ButtonLook, ComponentPropsWithoutRef<'button'> {
  icon?: LucideIcon;
  /** Shows a spinner and ignores presses. Unlike `disabled`, it keeps the focus. */
  pending?: boolean;
}

/** Submits only with `type="submit"`. */
export function Button({
  variant,
  size,
  className,
  icon: Icon,
  pending = false,
  onClick,
  children,
  ...props
}: ButtonProps): ReactElement {
  return (
    <button
      type="button"
      aria-disabled={pending || undefined}
      className={buttonStyle({ variant, size, className: clsx(pending && 'cursor-progress', className) })}
      onClick={pending ? (event) => event.preventDefault() : onClick}
      {...props}
    >
      {pending ? <LoaderCircle size={18} className="animate-spin" /> : Icon && <Icon size={18} />}
      {children}
    </button>
  );
}
