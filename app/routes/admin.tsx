import type { LoaderFunctionArgs } from '@remix-run/node';
import { NavLink, Outlet } from '@remix-run/react';
import type { ReactElement } from 'react';
import { sectionsFor } from '#app/features/site/admin/sections.ts';
import type { RouteHandle } from '#app/lib/handle.ts';
import { pageMeta } from '#app/lib/meta.ts';
import { requireRole } from '#app/lib/require-role.server.ts';
import { useViewer } from '#app/lib/root-data.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Page } from '#app/ui/page.tsx';
import { useCurrentInView } from '#app/ui/tabs.tsx';

export const handle: RouteHandle = { i18n: ['admin'] };
export const meta = pageMeta('admin', (t) => t('title'));

export function loader(args: LoaderFunctionArgs): Promise<null> {
  return requireRole(args, 'moderator');
}

/** Each page inside begins with its own `PageHeader`. */
export default function Admin(): ReactElement {
  const { t } = useTranslation('admin');
  const viewer = useViewer();
  const row = useCurrentInView();
  return (
    <Page
      canvas
      className="grid grid-cols-1 items-start gap-6 lg:grid-cols-[11.5rem_minmax(0,1fr)] lg:gap-10"
    >
      <nav ref={row} aria-label={t('title')} className="flex gap-0.5 overflow-x-auto lg:flex-col">
        {sectionsFor(viewer).map(({ to, label }) => (
          <NavLink
            key={to}
            to={to}
            end={to === '/admin'}
            className="flex min-h-touch shrink-0 items-center rounded-control px-3.5 type-label text-text-2 -outline-offset-2 hover:bg-fill-strong aria-[current=page]:bg-inverse aria-[current=page]:text-on-inverse"
          >
            {t(`sections.${label}`)}
          </NavLink>
        ))}
      </nav>
      <div className="min-w-0">
        <Outlet />
      </div>
    </Page>
  );
}
