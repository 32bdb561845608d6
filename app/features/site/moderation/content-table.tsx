import { useLoaderData, useSearchParams } from '@remix-run/react';
import { SearchX } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Outputs } from '#app/lib/api.ts';
import { useFormat } from '#app/lib/format.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { EmptyState } from '#app/ui/empty-state.tsx';
import { Link } from '#app/ui/link.tsx';
import { NextPageLink } from '#app/ui/next-page-link.tsx';
import { PageHeader } from '#app/ui/page-header.tsx';
import { Table } from '#app/ui/table.tsx';
import { Tabs } from '#app/ui/tabs.tsx';
import { FilterForm } from '../admin/filter-form.tsx';
import { Standing } from './standing.tsx';

/** The page of a route whose loader is `browse`. */
export function ContentTable({ section }: { section: 'characters' | 'novels' }): ReactElement {
  const { t } = useTranslation(['moderation', 'admin']);
  const format = useFormat();
  const hiddenOnly = useSearchParams()[0].has('hidden');
  const { items, nextCursor } = useLoaderData<Outputs['moderation']['browse']>();
  const title = t(`admin:sections.${section}`);
  return (
    <>
      <PageHeader title={title} description={t('browse.intro')} />
      <FilterForm label={t('browse.search')} />
      <Tabs
        label={title}
        className="mb-4"
        tabs={[
          { to: '?', label: t('browse.all'), current: !hiddenOnly },
          { to: '?hidden', label: t('standings.hidden'), current: hiddenOnly },
        ]}
      />
      {items.length === 0 ? (
        <EmptyState icon={SearchX} title={t('browse.none')} />
      ) : (
        <Table
          label={title}
          rows={items}
          rowKey={(item) => item.id}
          columns={[
            {
              header: t('browse.name'),
              cell: (item) => (
                <Link
                  to={`/admin/content/${item.kind}/${item.id}`}
                  className="block min-w-28 py-1 font-semibold underline"
                >
                  {item.title}
                </Link>
              ),
            },
            {
              header: t('admin:fields.status'),
              cell: (item) => (
                <span className="whitespace-nowrap">
                  <Standing content={item} />
                </span>
              ),
            },
            {
              header: t('owner'),
              cell: (item) => <span className="whitespace-nowrap">{item.owner?.name ?? t('site')}</span>,
            },
            {
              header: t('created'),
              cell: (item) => <span className="whitespace-nowrap">{format.date(item.createdAt)}</span>,
            },
          ]}
        />
      )}
      <NextPageLink cursor={nextCursor} />
    </>
  );
}
