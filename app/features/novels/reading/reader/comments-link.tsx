import type { ReactElement } from 'react';
import { Link, type LinkProps } from '#app/ui/link.tsx';

/** Opens the comments over the text. Its `state` tells them that going back is the way to close. */
export function CommentsLink({
  blockId,
  ...props
}: Omit<LinkProps, 'to'> & { blockId?: string }): ReactElement {
  return (
    <Link
      to={blockId ? `comments?p=${blockId}` : 'comments'}
      state="reader"
      preventScrollReset
      rel="nofollow"
      {...props}
    />
  );
}
