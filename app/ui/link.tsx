// eslint-disable-next-line @typescript-eslint/no-restricted-imports -- the one place that may
import { Link as RouterLink, type LinkProps } from '@remix-run/react';
import type { ReactElement } from 'react';

export type { LinkProps };

/** Remix's link. On the server, where its hooks took a tenth of a page's time, a whole address is a plain anchor. */
export function Link(props: LinkProps): ReactElement {
  const { to, prefetch, preventScrollReset, reloadDocument, replace, state, ...anchor } = props;
  if (import.meta.env.SSR && typeof to === 'string' && to.startsWith('/')) return <a href={to} {...anchor} />;
  return <RouterLink discover="none" {...props} />;
}
