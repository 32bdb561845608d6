import { Outlet } from '@remix-run/react';
import type { ReactElement } from 'react';
import type { RouteHandle } from '#app/lib/handle.ts';
import { pageMeta } from '#app/lib/meta.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { PageHeader } from '#app/ui/page-header.tsx';
import { Page } from '#app/ui/page.tsx';
import { Tabs } from '#app/ui/tabs.tsx';

export const handle: RouteHandle = { i18n: ['novels', 'reading'] };
export const meta = pageMeta('reading', (t) => t('library.title'));

export default function Library(): ReactElement {
  const { t } = useTranslation('reading');
  return (
    <Page>
      <PageHeader title={t('library.title')} />
      <Tabs
        label={t('library.title')}
        className="-mt-3 mb-6"
        tabs={(['favorites', 'recent', 'purchases', 'bookmarks'] as const).map((shelf) => ({
          to: shelf === 'favorites' ? '/my-library' : `/my-library/${shelf}`,
          label: t(`library.${shelf}`),
        }))}
      />
      <Outlet />
    </Page>
  );
}
