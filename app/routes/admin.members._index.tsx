import type { LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import { UserSearch } from 'lucide-react';
import type { ReactElement } from 'react';
import { useAccountName } from '#app/features/base/use-account-name.ts';
import { FilterForm } from '#app/features/site/admin/filter-form.tsx';
import { cursorOf, load, optionalField } from '#app/lib/action.server.ts';
import type { Outputs } from '#app/lib/api.ts';
import { useFormat } from '#app/lib/format.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { EmptyState } from '#app/ui/empty-state.tsx';
import { Link } from '#app/ui/link.tsx';
import { NextPageLink } from '#app/ui/next-page-link.tsx';
import { PageHeader } from '#app/ui/page-header.tsx';
import { Table } from '#app/ui/table.tsx';
import { mainRole } from '#domain/roles.ts';

export function loader({ request, context }: LoaderFunctionArgs): Promise<Outputs['admin']['members']> {
  const search = new URL(request.url).searchParams;
  return load(request, () =>
    context.api.admin.members({
      query: optionalField(search, 'query'),
      ...cursorOf(request),
    }),
  );
}

export default function Members(): ReactElement {
  const { t } = useTranslation(['admin', 'common']);
  const nameOf = useAccountName();
  const format = useFormat();
  const { items, nextCursor } = useLoaderData<typeof loader>();
  return (
    <>
      <PageHeader title={t('sections.members')} />
      <FilterForm label={t('members.search')} />
      {items.length === 0 ? (
        <EmptyState icon={UserSearch} title={t('members.none')} />
      ) : (
        <Table
          label={t('sections.members')}
          rows={items}
          rowKey={(member) => member.id}
          columns={[
            {
              header: t('members.name'),
              cell: ({ id, displayName, username }) => (
                <Link to={id} className="font-semibold underline">
                  {displayName} ({nameOf(username)})
                </Link>
              ),
            },
            { header: t('members.email'), cell: (member) => (member.email ? nameOf(member.email) : '—') },
            { header: t('members.role'), cell: (member) => t(`common:role.${mainRole(member)}`) },
            { header: t('fields.status'), cell: (member) => t(`members.statuses.${member.status}`) },
            { header: t('members.joined'), cell: (member) => format.date(member.createdAt) },
          ]}
        />
      )}
      <NextPageLink cursor={nextCursor} />
    </>
  );
}
