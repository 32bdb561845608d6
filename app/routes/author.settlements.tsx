import type { ActionFunctionArgs, LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData, useLocation } from '@remix-run/react';
import { Download, HandCoins } from 'lucide-react';
import type { ReactElement } from 'react';
import { filterOf } from '#app/features/earnings/settlements/download.server.ts';
import { PayoutCard } from '#app/features/earnings/settlements/payout-card.tsx';
import { RowFilters } from '#app/features/earnings/settlements/row-filters.tsx';
import { RowsTable } from '#app/features/earnings/settlements/rows-table.tsx';
import { StatementsCard } from '#app/features/earnings/settlements/statements-card.tsx';
import { TipList } from '#app/features/earnings/tips/tip-list.tsx';
import { act, cursorOf, failureOf, field, load, optionalField } from '#app/lib/action.server.ts';
import type { Outputs } from '#app/lib/api.ts';
import { redirectWithFlash } from '#app/lib/flash.server.ts';
import { useFormat } from '#app/lib/format.ts';
import type { RouteHandle } from '#app/lib/handle.ts';
import { pageMeta } from '#app/lib/meta.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { Card } from '#app/ui/card.tsx';
import { EmptyState } from '#app/ui/empty-state.tsx';
import { NextPageLink } from '#app/ui/next-page-link.tsx';
import { Notice } from '#app/ui/notice.tsx';
import { PageHeader } from '#app/ui/page-header.tsx';
import { Page } from '#app/ui/page.tsx';
import { SectionHeader } from '#app/ui/section-header.tsx';
import { StatTiles } from '#app/ui/stat-tiles.tsx';
import type { Failure } from '#domain/failure.ts';

export const handle: RouteHandle = { i18n: ['settlements', 'sales', 'tips', 'novels'] };
export const meta = pageMeta('settlements', (t) => t('title'));

interface Data extends Pick<Outputs['settlements'], 'statements' | 'payoutAccount'> {
  novels: Outputs['statistics']['novels'];
  tips: Outputs['tips']['received'];
  hasPassword: boolean;
  rows?: Outputs['settlements']['rows'];
  /** A filter that was refused, which leaves the rest of the page as it is. */
  failure?: Failure;
}

export function loader({ request, context: { api } }: LoaderFunctionArgs): Promise<Data> {
  return load(request, async () => ({
    statements: await api.settlements.statements(),
    payoutAccount: await api.settlements.payoutAccount(),
    novels: await api.statistics.novels(),
    tips: await api.tips.received({ cursor: optionalField(new URL(request.url).searchParams, 'tips') }),
    hasPassword: (await api.accounts.security()).hasPassword,
    ...(await api.settlements.rows({ ...filterOf(request), ...cursorOf(request) }).then(
      (rows) => ({ rows }),
      (error: unknown) => ({ failure: failureOf(error) }),
    )),
  }));
}

export function action({ request, context: { api, t } }: ActionFunctionArgs): Promise<Response> {
  return act(request, async (form) => {
    await api.settlements.savePayoutAccount({
      bank: field(form, 'bank'),
      accountNumber: field(form, 'accountNumber'),
      holder: field(form, 'holder'),
      currentPassword: field(form, 'currentPassword'),
    });
    return redirectWithFlash('/author/settlements', t('settlements:payout.saved'));
  });
}

function Rows({ items, totals, nextCursor }: Outputs['settlements']['rows']): ReactElement {
  const { t } = useTranslation(['settlements', 'sales']);
  const format = useFormat();
  if (items.length === 0)
    return <EmptyState icon={HandCoins} title={t('noRows')} description={t('noRowsHint')} />;
  return (
    <>
      <StatTiles
        className="lg:grid-cols-5"
        stats={totals.map(({ status, count, revenue }) => ({
          label: `${t(`sales:statuses.${status}`)} · ${t('rowCount', { count })}`,
          value: format.money(revenue),
          note: t(`meanings.${status}`),
        }))}
      />
      <RowsTable rows={items} />
      <NextPageLink cursor={nextCursor} />
    </>
  );
}

export default function AuthorSettlements(): ReactElement {
  const { t } = useTranslation(['settlements', 'tips']);
  const { search } = useLocation();
  const { statements, payoutAccount, novels, tips, hasPassword, rows, failure } =
    useLoaderData<typeof loader>();
  return (
    <Page canvas>
      <PageHeader title={t('title')} description={t('intro')} />
      <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[3fr_2fr]">
        <StatementsCard statements={statements} />
        <PayoutCard account={payoutAccount} hasPassword={hasPassword} />
      </div>
      <section id="rows" className="mt-10 scroll-mt-20">
        <SectionHeader
          title={t('rowsTitle')}
          action={
            <ButtonLink
              to={`/author/settlements/download${search}`}
              reloadDocument
              variant="red"
              icon={Download}
            >
              {t('download')}
            </ButtonLink>
          }
        />
        <div className="grid grid-cols-1 gap-4">
          <RowFilters novels={novels} months={statements.map(({ month }) => month)} failure={failure} />
          {failure && <Notice tone="danger">{failure.message}</Notice>}
          {rows && <Rows {...rows} />}
        </div>
      </section>
      <Card as="section" id="tips" title={t('tips:received')} className="mt-10 scroll-mt-20">
        <TipList items={tips.items} />
        <NextPageLink cursor={tips.nextCursor} name="tips" hash="#tips" />
      </Card>
    </Page>
  );
}
