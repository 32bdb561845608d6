import { NavLink, useLocation } from '@remix-run/react';
import { clsx } from 'clsx';
import { Globe, SunMoon } from 'lucide-react';
import type { ReactElement } from 'react';
import { NotificationBell } from '#app/features/base/notifications/bell.tsx';
import { useOptionalRootData } from '#app/lib/root-data.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { Knot } from '#app/ui/knot.tsx';
import { Link } from '#app/ui/link.tsx';
import { Menu } from '#app/ui/menu.tsx';
import { AccountMenu } from './account-menu.tsx';
import { BalanceChips } from './balance-chips.tsx';
import { mainLinks } from './links.ts';
import { LanguagePicker, ThemePicker } from './preferences.tsx';
import { SearchForm } from './search-form.tsx';

function loginPath(pathname: string, search: string): string {
  if (pathname === '/login' || pathname === '/signup') return `/login${search}`;
  return pathname === '/' ? '/login' : `/login?redirectTo=${encodeURIComponent(pathname + search)}`;
}

function LoginButton(): ReactElement {
  const { t } = useTranslation('common');
  const { pathname, search } = useLocation();
  return (
    <ButtonLink to={loginPath(pathname, search)} variant="ink" className="mx-2 shrink-0">
      {t('nav.login')}
    </ButtonLink>
  );
}

export function Header({ full }: { full: boolean }): ReactElement {
  const { t } = useTranslation('common');
  const isGuest = useOptionalRootData()?.viewer === null;
  return (
    <header className={clsx('sticky top-0 z-30 border-b bg-surface', full && 'max-md:hidden')}>
      <div className={clsx('flex h-header items-center', full ? 'px-gutter' : 'page-width')}>
        <Link
          to="/"
          className="flex min-h-touch shrink-0 items-center gap-2 rounded-badge font-serif text-xl font-bold sm:text-2xl"
        >
          <Knot />
          {t('brand.name')}
        </Link>
        <nav aria-label={t('nav.main')} className="ml-7 flex h-full max-nav:hidden">
          {mainLinks.map(({ to, label }) => (
            <NavLink
              key={to}
              to={to}
              prefetch="intent"
              className="relative flex min-w-touch items-center justify-center px-3.5 text-base font-semibold whitespace-nowrap text-text-3 -outline-offset-2 transition-colors after:absolute after:inset-x-3.5 after:-bottom-px after:h-0.5 hover:text-text aria-[current]:text-text aria-[current]:after:bg-accent"
            >
              {t(`nav.${label}`)}
            </NavLink>
          ))}
        </nav>
        <div className="-mr-2 ml-auto flex min-w-0 items-center pl-2">
          <SearchForm className="mr-2 w-65 min-w-36 max-wide:hidden" />
          <BalanceChips />
          <Menu label={t('language.label')} trigger={<Globe size={21} />} className="max-nav:hidden">
            <LanguagePicker />
          </Menu>
          <Menu label={t('theme.label')} trigger={<SunMoon size={22} />} className="max-nav:hidden">
            <ThemePicker />
          </Menu>
          <NotificationBell />
          {isGuest && <LoginButton />}
          <AccountMenu />
        </div>
      </div>
    </header>
  );
}
