import type { LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import type { ReactElement } from 'react';
import { DailyChart } from '#app/features/earnings/statistics/daily-chart.tsx';
import { FeatureCosts } from '#app/features/earnings/statistics/feature-costs.tsx';
import { Funnel, Retention } from '#app/features/earnings/statistics/growth.tsx';
import { PeriodChips, periodOf } from '#app/features/earnings/statistics/period.tsx';
import { countOf } from '#app/features/novels/reading/params.server.ts';
import { LaunchNotice } from '#app/features/site/admin/launch-list.tsx';
import { load } from '#app/lib/action.server.ts';
import type { Outputs } from '#app/lib/api.ts';
import { useFormat } from '#app/lib/format.ts';
import type { RouteHandle } from '#app/lib/handle.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Notice } from '#app/ui/notice.tsx';
import { PageHeader } from '#app/ui/page-header.tsx';
import { Table } from '#app/ui/table.tsx';

export const handle: RouteHandle = { i18n: ['statistics', 'charts', 'launch'] };

export function loader({ request, context: { api } }: LoaderFunctionArgs): Promise<{
  overview: Outputs['statistics']['overview'];
  growth: Outputs['statistics']['growth'];
  launch: Outputs['admin']['launch'];
}> {
  const search = new URL(request.url).searchParams;
  const days = periodOf(search);
  return load(request, async () => ({
    overview: await api.statistics.overview({ days, wonPerDollar: countOf(search, 'wonPerDollar') }),
    growth: await api.statistics.growth({ days }),
    launch: await api.admin.launch(),
  }));
}

export default function Overview(): ReactElement {
  const { t } = useTranslation(['statistics', 'admin']);
  const format = useFormat();
  const { overview, growth, launch } = useLoaderData<typeof loader>();
  const { days, eventTotals, payments, modelCost } = overview;
  const books = payments.map((revenue, index) => ({ revenue, cost: modelCost[index] ?? 0 }));
  return (
    <>
      <PageHeader title={t('admin:sections.overview')} action={<PeriodChips current={days.length} />} />
      <LaunchNotice launch={launch} />
      {overview.hasMockPayments && (
        <Notice tone="warning" className="mb-4">
          {t('overview.mockPayments')}
        </Notice>
      )}
      <div className="grid grid-cols-1 items-start gap-4 md:grid-cols-2">
        <Funnel funnel={growth.funnel} />
        <DailyChart
          title={t('growth.margin')}
          note={t('growth.marginNote')}
          days={days}
          values={books.map(({ revenue, cost }) => revenue - cost)}
          details={books.map(({ revenue, cost }) => `${format.money(revenue)} − ${format.money(cost)}`)}
          tone="teal"
          inWon
        />
        <Retention weeks={growth.weeks} />
        <DailyChart title={t('overview.signUps')} days={days} values={overview.signUps} />
        <DailyChart
          title={t('overview.activeUsers')}
          days={days}
          values={overview.activeUsers}
          tone="blue"
          averaged
        />
        <DailyChart title={t('overview.payments')} days={days} values={overview.payments} tone="gold" inWon />
        <DailyChart
          title={t('overview.modelCost')}
          days={days}
          values={overview.modelCost}
          tone="violet"
          inWon
        />
        <FeatureCosts overview={overview} />
        <div className="grid grid-cols-1 gap-4">
          <DailyChart title={t('overview.events')} days={days} values={overview.events} tone="teal" />
          {eventTotals.length > 0 && (
            <Table
              label={t('overview.byEvent')}
              rows={eventTotals}
              rowKey={({ name }) => name}
              columns={[
                { header: t('overview.event'), cell: ({ name }) => <code className="text-xs">{name}</code> },
                { header: t('overview.times'), numeric: true, cell: ({ count }) => format.number(count) },
              ]}
            />
          )}
        </div>
      </div>
    </>
  );
}
