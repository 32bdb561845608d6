import { useLocation } from '@remix-run/react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { ButtonLink } from '#app/ui/button-link.tsx';

function loginPath(pathname: string, search: string): string {
  if (pathname === '/login' || pathname === '/signup') return `/login${search}`;
  return pathname === '/' ? '/login' : `/login?redirectTo=${encodeURIComponent(pathname + search)}`;
}

export function LoginButton(): ReactElement {
  const { t } = useTranslation('common');
  const { pathname, search } = useLocation();
  return (
    <ButtonLink to={loginPath(pathname, search)} variant="ink" className="mx-2 shrink-0">
      {t('nav.login')}
    </ButtonLink>
  );
}
