import type { LucideIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import { buttonStyle, type ButtonLook } from './button-style.ts';
import { Link, type LinkProps } from './link.tsx';

interface ButtonLinkProps extends ButtonLook, LinkProps {
  icon?: LucideIcon;
}

export function ButtonLink({
  variant,
  size,
  className,
  icon: Icon,
  children,
  ...props
}: ButtonLinkProps): ReactElement {
  return (
    <Link className={buttonStyle({ variant, size, className })} {...props}>
      {Icon && <Icon size={18} />}
      {children}
    </Link>
  );
}
