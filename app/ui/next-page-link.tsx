import { useSearchParams } from '@remix-run/react';
import type { ReactElement } from 'react';
import { useTranslation } from '#app/lib/texts.ts';
import { ButtonLink } from './button-link.tsx';

/** The same address with the next page's `cursor`, when there is one. */
export function NextPageLink({ cursor }: { cursor: string | null }): ReactElement | null {
  const { t } = useTranslation('common');
  const [search] = useSearchParams();
  if (cursor === null) return null;
  return (
    <p className="mt-6 text-center">
      <ButtonLink
        to={`?${new URLSearchParams({ ...Object.fromEntries(search), cursor }).toString()}`}
        variant="ink"
      >
        {t('ui.nextPage')}
      </ButtonLink>
    </p>
  );
}
