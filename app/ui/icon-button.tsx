import type { LucideIcon } from 'lucide-react';
import type { ComponentPropsWithoutRef, ReactElement } from 'react';
import { iconButtonStyle, type ButtonVariant } from './button-style.ts';

interface IconButtonProps extends Omit<ComponentPropsWithoutRef<'button'>, 'children'> {
  icon: LucideIcon;
  label: string;
  variant?: ButtonVariant;
}

export function IconButton({
  icon: Icon,
  label,
  variant,
  className,
  ...props
}: IconButtonProps): ReactElement {
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      className={iconButtonStyle(variant, className)}
      {...props}
    >
      <Icon size={22} />
    </button>
  );
}
