import { Outlet } from '@remix-run/react';
import type { ReactElement } from 'react';
import type { RouteHandle } from '#app/lib/handle.ts';
import { pageMeta } from '#app/lib/meta.ts';
import { useViewer } from '#app/lib/root-data.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { PageHeader } from '#app/ui/page-header.tsx';
import { Page } from '#app/ui/page.tsx';
import { Tabs } from '#app/ui/tabs.tsx';

export const handle: RouteHandle = { i18n: ['accounts', 'profiles'] };
export const meta = pageMeta('accounts', (t) => t('settings.title'));

export default function Settings(): ReactElement {
  const { t } = useTranslation('accounts');
  const viewer = useViewer();
  return (
    <Page width="read" canvas>
      <PageHeader title={t('settings.title')} description={viewer?.email ?? viewer?.displayName} />
      <Tabs
        label={t('settings.title')}
        className="mb-5"
        tabs={[
          { to: '/settings', label: t('settings.general') },
          { to: '/settings/notifications', label: t('settings.notifications') },
          { to: '/settings/people', label: t('settings.people') },
          { to: '/settings/security', label: t('settings.security') },
          { to: '/settings/data', label: t('settings.data') },
        ]}
      />
      <Outlet />
    </Page>
  );
}
