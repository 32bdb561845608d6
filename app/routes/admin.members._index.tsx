import type { LoaderFunctionArgs } from '@remix-run/node';
import { Form, Link, useLoaderData, useSearchParams } from '@remix-run/react';
import { UserSearch } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { load, optionalField } from '#app/lib/action.server.ts';
import type { Outputs } from '#app/lib/api.ts';
import { useFormat } from '#app/lib/format.ts';
import { Button } from '#app/ui/button.tsx';
import { EmptyState } from '#app/ui/empty-state.tsx';
import { NextPageLink } from '#app/ui/next-page-link.tsx';
import { PageHeader } from '#app/ui/page-header.tsx';
import { Table } from '#app/ui/table.tsx';
import { TextField } from '#app/ui/text-field.tsx';
import { mainRole } from '#domain/roles.ts';

export function loader({ request, context }: LoaderFunctionArgs): Promise<Outputs['admin']['members']> {
  const search = new URL(request.url).searchParams;
  return load(request, () =>
    context.api.admin.members({
      query: optionalField(search, 'query'),
      cursor: optionalField(search, 'cursor'),
    }),
  );
}

export default function Members(): ReactElement {
  const { t } = useTranslation(['admin', 'common']);
  const format = useFormat();
  const [search] = useSearchParams();
  const { items, nextCursor } = useLoaderData<typeof loader>();
  return (
    <>
      <PageHeader title={t('sections.members')} />
      <Form className="mb-4 flex items-start gap-2">
        <TextField
          name="query"
          type="search"
          label={t('members.search')}
          placeholder={t('members.search')}
          hideLabel
          maxLength={254}
          defaultValue={search.get('query') ?? ''}
          className="flex-1"
        />
        <Button type="submit" variant="ink" className="min-h-12">
          {t('common:search.label')}
        </Button>
      </Form>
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
                  {displayName} (@{username})
                </Link>
              ),
            },
            { header: t('members.email'), cell: (member) => member.email },
            { header: t('members.role'), cell: (member) => t(`common:role.${mainRole(member)}`) },
            { header: t('members.joined'), cell: (member) => format.date(member.createdAt) },
          ]}
        />
      )}
      <NextPageLink cursor={nextCursor} />
    </>
  );
}
