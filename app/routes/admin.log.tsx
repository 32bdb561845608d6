import type { LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import { ScrollText } from 'lucide-react';
import type { ReactElement } from 'react';
import { useAccountName } from '#app/features/base/use-account-name.ts';
import { FilterForm } from '#app/features/site/admin/filter-form.tsx';
import { cursorOf, load, optionalField } from '#app/lib/action.server.ts';
import type { Outputs } from '#app/lib/api.ts';
import { useFormat } from '#app/lib/format.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { EmptyState } from '#app/ui/empty-state.tsx';
import { NextPageLink } from '#app/ui/next-page-link.tsx';
import { PageHeader } from '#app/ui/page-header.tsx';
import { Table } from '#app/ui/table.tsx';

export function loader({ request, context }: LoaderFunctionArgs): Promise<Outputs['admin']['log']> {
  const search = new URL(request.url).searchParams;
  return load(request, () =>
    context.api.admin.log({ query: optionalField(search, 'query'), ...cursorOf(request) }),
  );
}

export default function AuditLog(): ReactElement {
  const { t } = useTranslation('admin');
  const nameOf = useAccountName();
  const format = useFormat();
  const { items, nextCursor } = useLoaderData<typeof loader>();
  return (
    <>
      <PageHeader title={t('sections.log')} />
      <FilterForm label={t('log.search')} />
      {items.length === 0 ? (
        <EmptyState icon={ScrollText} title={t('nothingYet')} />
      ) : (
        <Table
          label={t('sections.log')}
          rows={items}
          rowKey={({ id }) => id}
          columns={[
            { header: t('log.when'), cell: ({ createdAt }) => format.dateTime(createdAt) },
            { header: t('log.who'), cell: ({ actor }) => nameOf(actor) },
            { header: t('log.what'), cell: ({ action: name }) => name },
            { header: t('log.target'), cell: ({ target }) => <code className="text-xs">{target}</code> },
            {
              header: t('log.detail'),
              cell: ({ detail }) => <code className="block min-w-56 text-xs break-all">{detail}</code>,
            },
          ]}
        />
      )}
      <NextPageLink cursor={nextCursor} />
    </>
  );
}
