import type { ComponentProps, ReactElement } from 'react';
import { useFormat } from '#app/lib/format.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Chart } from '#app/ui/chart.tsx';

interface DailyChartProps extends Pick<
  ComponentProps<typeof Chart>,
  'title' | 'note' | 'tone' | 'className'
> {
  days: string[];
  values: number[];
  /** Shown beside each value. */
  details?: string[];
  inWon?: boolean;
  /** For a figure that cannot be added up over days. */
  averaged?: boolean;
}

export function DailyChart({
  days,
  values,
  details,
  inWon,
  averaged,
  ...look
}: DailyChartProps): ReactElement {
  const { t } = useTranslation('statistics');
  const { money, number } = useFormat();
  const format = inWon ? money : number;
  const sum = values.reduce((all, value) => all + value, 0);
  return (
    <Chart
      {...look}
      headline={
        averaged
          ? t('dailyAverage', { value: format(Math.round((sum * 10) / days.length) / 10) })
          : format(sum)
      }
      labelName={t('day')}
      format={format}
      points={days.map((day, index) => ({
        label: `${Number(day.slice(5, 7))}/${Number(day.slice(8))}`,
        value: values[index] ?? null,
        detail: details?.[index],
      }))}
    />
  );
}
