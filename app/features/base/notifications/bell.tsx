import { Bell } from 'lucide-react';
import { Suspense, useState, type ReactElement } from 'react';
import { useOptionalRootData } from '#app/lib/root-data.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { iconButtonStyle } from '#app/ui/button-style.ts';
import { Link } from '#app/ui/link.tsx';
import { Menu } from '#app/ui/menu.tsx';
import { onDemand } from '#app/ui/on-demand.tsx';
import { Spinner } from '#app/ui/spinner.tsx';
import { useHydrated } from '#app/ui/use-hydrated.ts';

const Panel = onDemand(() => import('./panel.tsx'), ['notifications']);

/** A dropdown, or without JavaScript a link to the same list as a page. */
export function NotificationBell(): ReactElement | null {
  const { t } = useTranslation('common');
  const unread = useOptionalRootData()?.waiting?.notifications;
  const hydrated = useHydrated();
  const [open, setOpen] = useState(false);
  if (unread === undefined) return null;

  const label = unread > 0 ? t('nav.unreadNotifications', { unread }) : t('nav.notifications');
  const bell = (
    <span className="relative">
      <Bell size={21} />
      {unread > 0 && (
        <span className="absolute -top-2 left-2.5 min-w-4.5 rounded-pill bg-accent px-1 text-center type-badge leading-4.5 text-on-accent">
          {unread > 99 ? '99+' : unread}
        </span>
      )}
    </span>
  );
  if (!hydrated) {
    return (
      <Link to="/notifications" aria-label={label} className={iconButtonStyle()}>
        {bell}
      </Link>
    );
  }
  return (
    <Menu
      label={label}
      trigger={bell}
      onToggle={setOpen}
      className="shrink-0 max-sm:static"
      panelClassName="w-96 max-sm:inset-x-3 max-sm:w-auto"
    >
      <Suspense fallback={<Spinner className="p-8" />}>{open && <Panel />}</Suspense>
    </Menu>
  );
}
