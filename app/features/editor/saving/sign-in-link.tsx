import { useLocation } from '@remix-run/react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';

/** In a new tab, so that the text stays on this page. */
export function SignInLink(): ReactElement {
  const { t } = useTranslation('editor');
  const redirectTo = useLocation().pathname.replace(/\/episodes\/.*/, '');
  return (
    <a
      href={`/login?${new URLSearchParams({ redirectTo }).toString()}`}
      target="_blank"
      rel="noreferrer"
      className="font-bold underline"
    >
      {t('problems.signIn')}
    </a>
  );
}
