import { useLocation } from '@remix-run/react';
import type { ReactElement } from 'react';
import { useSite } from '#app/lib/root-data.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { ButtonLink } from '#app/ui/button-link.tsx';

/** A link, because the content security policy lets no form lead off the site. */
export function GoogleLink(): ReactElement | null {
  const { t } = useTranslation('accounts');
  const { search } = useLocation();
  if (!useSite().hasGoogle) return null;
  return (
    <ButtonLink to={`/auth/google${search}`} reloadDocument size="lg" className="mb-6 w-full">
      {t('google.continue')}
    </ButtonLink>
  );
}
