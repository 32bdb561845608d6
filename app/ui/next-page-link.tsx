import type { ComponentProps, ReactElement } from 'react';
import { useTranslation } from '#app/lib/texts.ts';
import { ButtonLink } from './button-link.tsx';
import { useSearchLink } from './use-search-link.ts';

interface NextPageLinkProps extends Omit<ComponentProps<typeof ButtonLink>, 'to'> {
  cursor: string | number | null | undefined;
  /** The parameter that carries the cursor. */
  name?: string;
  hash?: string;
}

/** The same address with the next page's cursor, when there is one. It is centred unless given a `className`. */
export function NextPageLink({
  cursor,
  name = 'cursor',
  hash = '',
  children,
  ...look
}: NextPageLinkProps): ReactElement | null {
  const { t } = useTranslation('common');
  const linkTo = useSearchLink();
  if (!cursor) return null;
  const link = (
    <ButtonLink to={linkTo({ [name]: cursor }) + hash} variant={look.className ? undefined : 'ink'} {...look}>
      {children ?? t('ui.nextPage')}
    </ButtonLink>
  );
  return look.className ? link : <p className="mt-6 text-center">{link}</p>;
}
