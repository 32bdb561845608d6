import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData, useSearchParams } from '@remix-run/react';
import { ReceiptText } from 'lucide-react';
import type { ReactElement } from 'react';
import { useAccountName } from '#app/features/base/use-account-name.ts';
import { RefundDialog } from '#app/features/earnings/sales/refund-dialog.tsx';
import { FilterForm } from '#app/features/site/admin/filter-form.tsx';
import { act, cursorOf, field, load, optionalField } from '#app/lib/action.server.ts';
import type { Outputs } from '#app/lib/api.ts';
import { redirectWithFlash } from '#app/lib/flash.server.ts';
import { useFormat } from '#app/lib/format.ts';
import type { RouteHandle } from '#app/lib/handle.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Badge } from '#app/ui/badge.tsx';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { EmptyState } from '#app/ui/empty-state.tsx';
import { NextPageLink } from '#app/ui/next-page-link.tsx';
import { PageHeader } from '#app/ui/page-header.tsx';
import { Price } from '#app/ui/price.tsx';
import { Table } from '#app/ui/table.tsx';
import { useSearchLink } from '#app/ui/use-search-link.ts';

export const handle: RouteHandle = { i18n: ['sales', 'novels'] };

export function loader({ request, context }: LoaderFunctionArgs): Promise<Outputs['sales']['list']> {
  const query = optionalField(new URL(request.url).searchParams, 'query');
  return load(request, () => context.api.sales.list({ query, ...cursorOf(request) }));
}

export function action({ request, context: { api, t } }: ActionFunctionArgs): Promise<Response> {
  const back = new URL(request.url);
  back.searchParams.delete('refund');
  return act(request, async (form) => {
    await api.sales.refund({ purchaseId: field(form, 'purchaseId'), reason: field(form, 'reason') });
    return redirectWithFlash(back.pathname + back.search, t('sales:admin.done'));
  });
}

export default function EpisodeSales(): ReactElement {
  const { t } = useTranslation(['sales', 'novels', 'common']);
  const nameOf = useAccountName();
  const format = useFormat();
  const [search] = useSearchParams();
  const linkTo = useSearchLink();
  const { items, nextCursor } = useLoaderData<typeof loader>();
  const refundLink = (refund?: string): string =>
    linkTo({ refund, cursor: search.get('cursor') ?? undefined });
  const refunding = items.find(({ id }) => id === search.get('refund'));
  return (
    <>
      <PageHeader title={t('admin.title')} />
      <FilterForm label={t('fields.query')} />
      {items.length === 0 ? (
        <EmptyState icon={ReceiptText} title={t('admin.none')} />
      ) : (
        <div className="[&_td]:whitespace-nowrap">
          <Table
            label={t('admin.title')}
            rows={items}
            rowKey={(sale) => sale.id}
            columns={[
              { header: t('admin.when'), cell: (sale) => format.dateTime(sale.createdAt) },
              { header: t('admin.buyer'), cell: (sale) => nameOf(sale.buyer.email) },
              {
                header: t('fields.episodeIds'),
                cell: ({ novel, episode }) => (
                  <span className="block min-w-32 whitespace-normal">
                    {novel.title} {t('novels:episodeNumber', { label: episode.label })}
                  </span>
                ),
              },
              {
                header: t('admin.price'),
                numeric: true,
                cell: (sale) => <Price currency="cash" amount={sale.price} />,
              },
              {
                header: t('admin.revenue'),
                numeric: true,
                cell: ({ settlement }) =>
                  settlement
                    ? `${format.money(settlement.authorRevenue)} · ${t(`statuses.${settlement.status}`)}`
                    : t('novels:siteAuthor'),
              },
              {
                header: t('admin.refund'),
                cell: ({ id, refundedAt }) =>
                  refundedAt ? (
                    <Badge>{t('refunded')}</Badge>
                  ) : (
                    <ButtonLink to={refundLink(id)} preventScrollReset>
                      {t('admin.refund')}
                    </ButtonLink>
                  ),
              },
            ]}
          />
        </div>
      )}
      <NextPageLink cursor={nextCursor} />
      {refunding && <RefundDialog sale={refunding} closeTo={refundLink()} />}
    </>
  );
}
