import type { ReactElement } from 'react';
import type { Outputs } from '#app/lib/api.ts';
import { useFormat } from '#app/lib/format.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Link } from '#app/ui/link.tsx';
import { SectionHeader } from '#app/ui/section-header.tsx';
import { Table } from '#app/ui/table.tsx';
import { DailyChart } from './daily-chart.tsx';

export function CharacterFigures({
  characters,
  days,
  revenue,
  totalRevenue,
  percent,
}: Outputs['statistics']['characters']): ReactElement {
  const { t } = useTranslation('statistics');
  const { money, number } = useFormat();
  return (
    <section className="grid grid-cols-1 gap-4">
      <div>
        <SectionHeader title={t('characters.title')} />
        <p className="text-text-3">{t('characters.lead', { percent })}</p>
      </div>
      <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[1fr_2fr]">
        <DailyChart
          title={t('characters.revenue')}
          note={t('characters.inAll', { value: money(totalRevenue) })}
          days={days}
          values={revenue}
          tone="gold"
          inWon
        />
        <Table
          label={t('characters.title')}
          rows={characters}
          rowKey={({ id }) => id}
          columns={[
            {
              header: t('characters.name'),
              cell: ({ id, name }) => (
                <Link to={`/characters/${id}`} className="block max-w-40 truncate font-semibold underline">
                  {name}
                </Link>
              ),
            },
            { header: t('characters.revenue'), numeric: true, cell: (row) => money(row.revenue) },
            ...(['chats', 'members', 'returning'] as const).map((figure) => ({
              header: t(`characters.${figure}`),
              numeric: true,
              cell: (row: (typeof characters)[number]) => number(row[figure]),
            })),
          ]}
        />
      </div>
    </section>
  );
}
