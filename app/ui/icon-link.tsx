import type { LucideIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import { iconButtonStyle, type ButtonVariant } from './button-style.ts';
import { Link, type LinkProps } from './link.tsx';

interface IconLinkProps extends Omit<LinkProps, 'children'> {
  icon: LucideIcon;
  label: string;
  variant?: ButtonVariant;
}

export function IconLink({ icon: Icon, label, variant, className, ...props }: IconLinkProps): ReactElement {
  return (
    <Link aria-label={label} title={label} className={iconButtonStyle(variant, className)} {...props}>
      <Icon size={22} />
    </Link>
  );
}
