import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData, useSearchParams } from '@remix-run/react';
import { ReceiptText } from 'lucide-react';
import type { ReactElement } from 'react';
import { useAccountName } from '#app/features/base/use-account-name.ts';
import { RefundDialog } from '#app/features/earnings/sales/refund-dialog.tsx';
import { TipList } from '#app/features/earnings/tips/tip-list.tsx';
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
import { Tabs } from '#app/ui/tabs.tsx';
import { useSearchLink } from '#app/ui/use-search-link.ts';

export const handle: RouteHandle = { i18n: ['sales', 'tips', 'novels'] };

type Data = { sales: Outputs['sales']['list'] } | { tips: Outputs['tips']['list'] };

export function loader({ request, context: { api } }: LoaderFunctionArgs): Promise<Data> {
  const search = new URL(request.url).searchParams;
  const input = { query: optionalField(search, 'query'), ...cursorOf(request) };
  return load<Data>(request, async () =>
    search.get('view') === 'tips'
      ? { tips: await api.tips.list(input) }
      : { sales: await api.sales.list(input) },
  );
}

export function action({ request, context: { api, t } }: ActionFunctionArgs): Promise<Response> {
  const back = new URL(request.url);
  back.searchParams.delete('refund');
  return act(request, async (form) => {
    const reason = field(form, 'reason');
    if (form.has('tipId')) await api.tips.refund({ tipId: field(form, 'tipId'), reason });
    else await api.sales.refund({ purchaseId: field(form, 'purchaseId'), reason });
    return redirectWithFlash(back.pathname + back.search, t('sales:admin.done'));
  });
}

/** The item whose refund the address asks about, and the link that asks about another. */
function useRefunding<Item extends { id: string }>(
  items: Item[],
): [Item | undefined, (id?: string) => string] {
  const [search] = useSearchParams();
  const linkTo = useSearchLink();
  return [
    items.find(({ id }) => id === search.get('refund')),
    (refund) => linkTo({ refund, cursor: search.get('cursor') ?? undefined }),
  ];
}

function Tips({ items, nextCursor }: Outputs['tips']['list']): ReactElement {
  const { t } = useTranslation('sales');
  const [tip, refundLink] = useRefunding(items);
  return (
    <>
      <TipList
        items={items}
        action={({ id }) => (
          <ButtonLink to={refundLink(id)} preventScrollReset>
            {t('admin.refund')}
          </ButtonLink>
        )}
      />
      <NextPageLink cursor={nextCursor} />
      {tip && (
        <RefundDialog
          paid={{
            kind: 'tip',
            id: tip.id,
            title: tip.novel.title,
            account: tip.email || tip.username,
            cash: tip.amount,
          }}
          closeTo={refundLink()}
        />
      )}
    </>
  );
}

function Sales({ items, nextCursor }: Outputs['sales']['list']): ReactElement {
  const { t } = useTranslation(['sales', 'novels', 'common']);
  const nameOf = useAccountName();
  const format = useFormat();
  const [refunding, refundLink] = useRefunding(items);
  return (
    <>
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
              { header: t('admin.buyer'), cell: (sale) => nameOf(sale.buyer.email || sale.buyer.username) },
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
      {refunding && (
        <RefundDialog
          paid={{
            kind: 'purchase',
            id: refunding.id,
            title: `${refunding.novel.title} ${t('novels:episodeNumber', { label: refunding.episode.label })}`,
            account: refunding.buyer.email || refunding.buyer.username,
            cash: refunding.price,
          }}
          closeTo={refundLink()}
        />
      )}
    </>
  );
}

export default function EpisodeSales(): ReactElement {
  const { t } = useTranslation(['sales', 'tips']);
  const data = useLoaderData<typeof loader>();
  const isTips = 'tips' in data;
  return (
    <>
      <PageHeader title={t('admin.title')} />
      <div className="mb-4">
        <Tabs
          label={t('admin.title')}
          tabs={[
            { to: '?view=sales', label: t('fields.episodeIds'), current: !isTips },
            { to: '?view=tips', label: t('tips:name'), current: isTips },
          ]}
        />
      </div>
      <FilterForm label={t('fields.query')}>
        {isTips && <input type="hidden" name="view" value="tips" />}
      </FilterForm>
      {isTips ? <Tips {...data.tips} /> : <Sales {...data.sales} />}
    </>
  );
}
