import { useLocation } from '@remix-run/react';
import { clsx } from 'clsx';
import { useEffect, useRef, type ReactElement, type ReactNode, type RefObject } from 'react';
import { Link } from './link.tsx';

/** Scrolls a row of links sideways to the current one. `scrollIntoView` would move the page as well. */
export function useCurrentInView(): RefObject<HTMLElement> {
  const ref = useRef<HTMLElement>(null);
  const { pathname, search } = useLocation();
  useEffect(() => {
    const row = ref.current?.getBoundingClientRect();
    const link = ref.current?.querySelector('[aria-current]')?.getBoundingClientRect();
    if (row && link) ref.current?.scrollBy((link.left + link.right - row.left - row.right) / 2, 0);
  }, [pathname, search]);
  return ref;
}

interface TabsProps {
  label: string;
  /** A tab is current when `to` is the page's path, unless `current` says otherwise. */
  tabs: readonly { to: string; label: ReactNode; current?: boolean }[];
  className?: string;
}

export function Tabs({ label, tabs, className }: TabsProps): ReactElement {
  const { pathname } = useLocation();
  const row = useCurrentInView();
  return (
    <nav
      ref={row}
      aria-label={label}
      className={clsx('flex overflow-x-auto shadow-[inset_0_-1px_var(--color-fill-strong)]', className)}
    >
      {tabs.map((tab) => (
        <Link
          key={tab.to}
          to={tab.to}
          preventScrollReset
          aria-current={(tab.current ?? tab.to === pathname) ? 'page' : undefined}
          className="flex min-h-12 shrink-0 items-center gap-1.5 border-b-2 border-transparent px-4 type-label text-text-3 -outline-offset-2 transition-colors hover:text-text aria-[current]:border-text aria-[current]:text-text"
        >
          {tab.label}
        </Link>
      ))}
    </nav>
  );
}
