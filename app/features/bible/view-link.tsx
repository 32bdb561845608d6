import type { ComponentPropsWithoutRef, ReactElement } from 'react';
import { useBible, viewPath, type View } from './view.ts';

/** Leads to another view of the bible. In the editor's panel it stays in the panel. */
export function ViewLink({
  to,
  children,
  ...props
}: { to: Partial<View> } & ComponentPropsWithoutRef<'a'>): ReactElement {
  const { novelId, view, show } = useBible();
  const next = { ...view, edit: undefined, ...to };
  return (
    <a
      href={viewPath(novelId, next)}
      onClick={(event) => {
        if (event.metaKey || event.ctrlKey) return;
        event.preventDefault();
        show(next);
      }}
      {...props}
    >
      {children}
    </a>
  );
}
