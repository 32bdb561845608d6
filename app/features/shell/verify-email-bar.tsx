import { Link } from '@remix-run/react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useOptionalRootData } from '#app/lib/root-data.ts';

export function VerifyEmailBar(): ReactElement | null {
  const { t } = useTranslation('common');
  if (!useOptionalRootData()?.waiting?.emailVerification) return null;
  return (
    <aside
      aria-label={t('verifyEmail')}
      className="bg-info-soft text-center type-small font-semibold text-info"
    >
      <Link to="/settings/security" className="block px-gutter py-3 underline underline-offset-4">
        {t('verifyEmail')}
      </Link>
    </aside>
  );
}
