import { Form } from '@remix-run/react';
import { clsx } from 'clsx';
import { ChevronDown, Globe, LogOut, Menu as MenuIcon, SunMoon, type LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useOptionalRootData, useViewer } from '#app/lib/root-data.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Avatar } from '#app/ui/avatar.tsx';
import { DrawnOnce } from '#app/ui/drawn-once.tsx';
import { MenuItem } from '#app/ui/menu-item.tsx';
import { Menu } from '#app/ui/menu.tsx';
import { imageSource } from '#domain/base/images.ts';
import { hasRole } from '#domain/roles.ts';
import { ReportErrorItem } from '../error-reports/report-error-item.tsx';
import { BalanceChips } from './balance-chips.tsx';
import { guestLinks, mainLinks, memberLinks, type ShellLink } from './links.ts';
import { LanguagePicker, ThemePicker } from './preferences.tsx';

/** The account's menu. On narrow screens it also takes in whatever no longer fits in the header. */
export function AccountMenu(): ReactElement {
  const { t } = useTranslation('common');
  const viewer = useViewer();
  const hasRoomNews = useOptionalRootData()?.waiting?.roomMessages;
  return (
    <Menu
      label={hasRoomNews ? `${t('nav.menu')}, ${t('nav.newMessages')}` : t('nav.menu')}
      className={clsx('shrink-0 laid-out-ahead', !viewer && 'nav:hidden')}
      panelClassName="w-80 nav:w-64"
      trigger={
        <>
          <MenuIcon size={24} className="nav:hidden" />
          {viewer && (
            <Avatar
              name={viewer.displayName}
              {...imageSource(viewer.photo, 80)}
              size="sm"
              className="max-nav:hidden"
            />
          )}
          {hasRoomNews && <span className="absolute top-1.5 right-1 size-2 rounded-pill bg-thread" />}
        </>
      }
    >
      {viewer && (
        <div className="flex items-center gap-3 px-2 pt-2 pb-3">
          <Avatar name={viewer.displayName} {...imageSource(viewer.photo, 80)} />
          <div className="min-w-0">
            <p className="truncate type-h3">{viewer.displayName}</p>
            <p className="type-small text-text-3">{t(`role.${viewer.role}`)}</p>
          </div>
        </div>
      )}
      <BalanceChips inMenu />
      <Links links={mainLinks} className="mb-1 border-b pb-1 nav:hidden" />
      <Links links={viewer ? memberLinks : guestLinks} />
      {viewer && <ReportErrorItem />}
      <div className="nav:hidden">
        <Submenu icon={Globe} label={t('language.label')}>
          <LanguagePicker />
        </Submenu>
        <Submenu icon={SunMoon} label={t('theme.label')}>
          <ThemePicker />
        </Submenu>
      </div>
      {viewer && (
        // A full page load, so that nothing of this account stays in memory.
        <Form method="post" action="/logout" reloadDocument className="mt-1 border-t pt-1">
          <MenuItem type="submit" icon={LogOut}>
            {t('nav.logout')}
          </MenuItem>
        </Form>
      )}
    </Menu>
  );
}

export function Links({
  links,
  className,
}: {
  links: readonly ShellLink[];
  className?: string;
}): ReactElement {
  const { t } = useTranslation('common');
  const viewer = useViewer();
  const root = useOptionalRootData();
  const hasRoomNews = root?.waiting?.roomMessages;
  const shown = links
    .filter(({ label }) => label !== 'authorChat' || root?.hasAuthorRoom)
    .filter(({ role }) => !role || (viewer && hasRole(viewer, role)));
  return (
    <DrawnOnce id={`${shown.map(({ label }) => label).join()} ${hasRoomNews}`} className={className}>
      {shown.map(({ to, label, icon }) => (
        <MenuItem key={to} to={to} icon={icon}>
          {t(`nav.${label}`)}
          {label === 'authorChat' && hasRoomNews && (
            <span role="img" aria-label={t('nav.newMessages')} className="size-2 rounded-pill bg-thread" />
          )}
        </MenuItem>
      ))}
    </DrawnOnce>
  );
}

function Submenu({
  icon: Icon,
  label,
  children,
}: {
  icon: LucideIcon;
  label: string;
  children: ReactNode;
}): ReactElement {
  return (
    <details className="group" suppressHydrationWarning>
      <summary className="flex min-h-touch items-center gap-3 rounded-control px-3 font-medium -outline-offset-2 hover:bg-fill">
        <Icon size={18} className="text-text-3" />
        {label}
        <ChevronDown size={18} className="ml-auto text-text-3 transition-transform group-open:rotate-180" />
      </summary>
      <div className="pl-7.5">{children}</div>
    </details>
  );
}
