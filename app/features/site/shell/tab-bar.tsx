import { NavLink } from '@remix-run/react';
import type { ReactElement } from 'react';
import { useTranslation } from '#app/lib/texts.ts';
import { tabLinks } from './links.ts';

/** A phone's way between the site's sections. Whatever else keeps to the bottom stands on `--spacing-dock`. */
export function TabBar(): ReactElement {
  const { t } = useTranslation('common');
  return (
    <nav
      data-tab-bar
      aria-label={t('nav.main')}
      className="sticky bottom-0 z-20 hidden h-dock border-t bg-surface pb-[env(safe-area-inset-bottom)] tabbed:flex"
    >
      {tabLinks.map(({ to, label, icon: Icon }) => (
        <NavLink
          key={to}
          to={to}
          className="grid flex-1 place-content-center justify-items-center gap-0.5 text-xs text-text-3 -outline-offset-2 aria-[current]:font-bold aria-[current]:text-accent-text"
        >
          <Icon size={22} />
          {t(`nav.${label}`)}
        </NavLink>
      ))}
    </nav>
  );
}
