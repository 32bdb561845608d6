import { Form, useLocation } from '@remix-run/react';
import type { ReactElement, ReactNode } from 'react';

/** Saves whichever of its buttons was pressed, and comes back to this page. */
export function PreferenceForm({ children }: { children: ReactNode }): ReactElement {
  const { pathname, search } = useLocation();
  return (
    <Form method="post" action="/preferences" replace preventScrollReset>
      <input type="hidden" name="returnTo" value={pathname + search} />
      {children}
    </Form>
  );
}
