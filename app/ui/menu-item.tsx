import { clsx } from 'clsx';
import { Check, type LucideIcon } from 'lucide-react';
import type { ComponentPropsWithoutRef, ReactElement } from 'react';
import { Link } from './link.tsx';

interface MenuItemProps extends ComponentPropsWithoutRef<'button'> {
  /** Makes the item a link. */
  to?: string;
  /** For a link that opens a dialog over the page. */
  preventScrollReset?: boolean;
  icon?: LucideIcon;
  selected?: boolean;
}

export function MenuItem({
  to,
  preventScrollReset,
  icon: Icon,
  selected,
  className,
  children,
  ...props
}: MenuItemProps): ReactElement {
  const shared = {
    'aria-current': selected || undefined,
    className: clsx('menu-item', selected ? 'font-semibold' : 'font-medium', className),
    children: (
      <>
        {Icon && <Icon size={18} className="text-text-3" />}
        {children}
        {selected && <Check size={18} className="ml-auto text-accent-text" />}
      </>
    ),
  };
  return to === undefined ? (
    <button type="button" {...shared} {...props} />
  ) : (
    <Link to={to} preventScrollReset={preventScrollReset} {...shared} />
  );
}
