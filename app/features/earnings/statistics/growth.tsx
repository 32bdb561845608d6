import type { ReactElement } from 'react';
import type { Outputs } from '#app/lib/api.ts';
import { useFormat } from '#app/lib/format.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Card } from '#app/ui/card.tsx';
import { Chart } from '#app/ui/chart.tsx';
import { Table } from '#app/ui/table.tsx';
import { retentionDays } from '#domain/earnings/statistics.ts';

type Growth = Outputs['statistics']['growth'];

/** Sign-ups can outnumber visitors, as in a period that began before visitors were counted. */
const share = (part: number, whole: number): string =>
  whole > 0 && part <= whole ? `${Math.round((part * 1000) / whole) / 10}%` : '–';

export function Funnel({ funnel }: Pick<Growth, 'funnel'>): ReactElement {
  const { t } = useTranslation('statistics');
  const { number } = useFormat();
  const { visited, joined, chatted, paid } = funnel;
  return (
    <Chart
      title={t('growth.funnel')}
      headline={[visited, joined, chatted, paid].map((count) => number(count)).join(' → ')}
      note={t('growth.shares', {
        joined: share(joined, visited),
        chatted: share(chatted, joined),
        paid: share(paid, joined),
      })}
      labelName={t('growth.step')}
      format={number}
      tone="blue"
      points={(['visited', 'joined', 'chatted', 'paid'] as const).map((step) => ({
        label: t(`growth.steps.${step}`),
        value: funnel[step],
      }))}
    >
      <p className="mt-4 type-small text-text-3">{t('growth.funnelNote')}</p>
    </Chart>
  );
}

export function Retention({ weeks }: Pick<Growth, 'weeks'>): ReactElement {
  const { t } = useTranslation('statistics');
  const { number } = useFormat();
  return (
    <Card as="section" title={t('growth.retention')} className="min-w-0 md:col-span-2">
      <p className="mb-4 type-small text-text-3">{t('growth.retentionNote')}</p>
      {weeks.length === 0 ? (
        <p className="text-text-3">{t('overview.nothingYet')}</p>
      ) : (
        <Table
          label={t('growth.byWeek')}
          rows={weeks}
          rowKey={({ monday }) => monday}
          columns={[
            { header: t('growth.week'), cell: ({ monday }) => monday },
            { header: t('overview.signUps'), numeric: true, cell: ({ joined }) => number(joined) },
            ...retentionDays.map((days, index) => ({
              header: t('growth.day', { days }),
              numeric: true,
              cell({ retention }: Growth['weeks'][number]) {
                const { due = 0, returned = 0 } = retention[index] ?? {};
                return due > 0 ? `${share(returned, due)} (${number(returned)}/${number(due)})` : '–';
              },
            })),
          ]}
        />
      )}
    </Card>
  );
}
