import type { ActionFunctionArgs, LoaderFunctionArgs, TypedResponse } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import { Download, HandCoins } from 'lucide-react';
import type { ReactElement } from 'react';
import { ClosingCard } from '#app/features/earnings/settlements/closing-card.tsx';
import { useMonthName } from '#app/features/earnings/settlements/labels.tsx';
import { MonthStatements, type Revealed } from '#app/features/earnings/settlements/month-statements.tsx';
import { act, cursorOf, field, load, type Rejection } from '#app/lib/action.server.ts';
import type { Outputs } from '#app/lib/api.ts';
import { redirectWithFlash } from '#app/lib/flash.server.ts';
import { useFormat } from '#app/lib/format.ts';
import type { RouteHandle } from '#app/lib/handle.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { Chip } from '#app/ui/chip.tsx';
import { EmptyState } from '#app/ui/empty-state.tsx';
import { NextPageLink } from '#app/ui/next-page-link.tsx';
import { PageHeader } from '#app/ui/page-header.tsx';
import { SectionHeader } from '#app/ui/section-header.tsx';
import { StatTiles } from '#app/ui/stat-tiles.tsx';

export const handle: RouteHandle = { i18n: ['settlements'] };

type Admin = Outputs['settlements']['admin'];
type ShownMonth = Admin['months']['closed'][number] & Admin['statements'];

export function loader({
  request,
  context: { api },
}: LoaderFunctionArgs): Promise<Admin['months'] & { shown?: ShownMonth }> {
  const wanted = new URL(request.url).searchParams.get('month');
  return load(request, async () => {
    const months = await api.settlements.admin.months();
    const shown = months.closed.find(({ month }) => month === wanted) ?? months.closed[0];
    if (!shown) return months;
    const page = await api.settlements.admin.statements({ month: shown.month, ...cursorOf(request) });
    return { ...months, shown: { ...shown, ...page } };
  });
}

export function action({
  request,
  context: { api, t },
}: ActionFunctionArgs): Promise<Revealed | TypedResponse<Rejection>> {
  const { admin } = api.settlements;
  return act(request, async (form) => {
    const intent = field(form, 'intent');
    const statementId = field(form, 'statementId');
    if (intent === 'reveal') return { statementId, payee: await admin.revealPayee({ statementId }) };
    if (intent === 'close') {
      const { closedNow } = await admin.close({ month: field(form, 'month') });
      return redirectWithFlash(
        '/admin/settlements',
        t(`settlements:admin.${closedNow ? 'closed' : 'closedBefore'}`),
      );
    }
    await admin.recordTransfer({ statementId, reference: field(form, 'reference') });
    const back = new URL(request.url);
    back.searchParams.delete('statement');
    return redirectWithFlash(back.pathname + back.search, t('settlements:admin.recorded'));
  });
}

function Month({ shown }: { shown: ShownMonth }): ReactElement {
  const { t } = useTranslation('settlements');
  const format = useFormat();
  const monthName = useMonthName();
  return (
    <section>
      <SectionHeader
        title={monthName(shown.month)}
        note={t('admin.closedOn', { date: format.date(shown.closedAt) })}
        action={
          <ButtonLink to={`download?month=${shown.month}`} reloadDocument variant="ink" icon={Download}>
            {t('download')}
          </ButtonLink>
        }
      />
      <StatTiles
        className="mb-4 lg:grid-cols-4"
        stats={[
          {
            label: t('row.authorRevenue'),
            value: format.money(shown.authorRevenue),
            note: shown.waived > 0 ? `${t('states.waived')} ${format.money(shown.waived)}` : undefined,
          },
          { label: t('admin.withheld'), value: format.money(shown.withheld) },
          { label: t('statement.netAmount'), value: format.money(shown.netAmount) },
          { label: t('states.due'), value: `${shown.dueCount} / ${shown.statementCount}` },
        ]}
      />
      {shown.items.length > 0 && <MonthStatements statements={shown.items} />}
      <NextPageLink cursor={shown.nextCursor} />
    </section>
  );
}

export default function AdminSettlements(): ReactElement {
  const { t } = useTranslation(['settlements', 'admin']);
  const monthName = useMonthName();
  const { next, closed, shown } = useLoaderData<typeof loader>();
  return (
    <>
      <PageHeader
        title={t('admin:sections.settlements')}
        action={
          next && (
            <ButtonLink to="download" reloadDocument variant="ink" icon={Download}>
              {t('admin.downloadAll')}
            </ButtonLink>
          )
        }
      />
      <div className="grid grid-cols-1 gap-6">
        {next ? (
          <ClosingCard closing={next} />
        ) : (
          <EmptyState icon={HandCoins} title={t('errors.nothingToClose')} />
        )}
        {closed.length > 1 && (
          <nav aria-label={t('fields.month')} className="flex gap-2 overflow-x-auto">
            {closed.map(({ month, dueCount }) => (
              <Chip key={month} to={`?month=${month}`} selected={month === shown?.month}>
                {monthName(month)}
                {dueCount > 0 && ` · ${t('states.due')} ${dueCount}`}
              </Chip>
            ))}
          </nav>
        )}
        {shown && <Month shown={shown} />}
      </div>
    </>
  );
}
