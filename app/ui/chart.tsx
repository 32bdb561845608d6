import { clsx } from 'clsx';
import { useId, type ReactElement, type ReactNode } from 'react';
import { useTranslation } from '#app/lib/texts.ts';
import { Card } from './card.tsx';
import { Table } from './table.tsx';

const tones = {
  red: 'fill-thread',
  blue: 'fill-info',
  gold: 'fill-star',
  teal: 'fill-paint',
  violet: 'fill-ai',
};

interface ChartProps {
  title: string;
  /** The figure that sums the chart up. */
  headline: string;
  note?: string;
  /** The heading of the labels in the table, such as "Day". */
  labelName: string;
  /** Whole numbers. Null has no bar. `detail` goes beside a value in the table and the tooltip. */
  points: readonly { label: string; value: number | null; detail?: string }[];
  format: (value: number) => string;
  /** Fixes the top of the scale, as for percentages. */
  max?: number;
  tone?: keyof typeof tones;
  className?: string;
  children?: ReactNode;
}

/** The least round number that is no smaller, and whose half is whole. */
function roundUp(value: number): number {
  const unit = 2 * 10 ** Math.max(Math.floor(Math.log10(value / 2)), 0);
  return Math.ceil(value / unit) * unit;
}

/** Bars, with a table of their values. Only the bars stretch: the labels are HTML, so they stay legible at any width. */
export function Chart({
  title,
  headline,
  note,
  labelName,
  points,
  format,
  max,
  tone = 'red',
  className,
  children,
}: ChartProps): ReactElement {
  const { t } = useTranslation('charts');
  const id = useId();
  const values = points.map(({ value }) => value ?? 0);
  const [lowest, highest] = [Math.min(...values, 0), Math.max(...values, 0)];
  const top = max ?? (lowest < 0 && highest === 0 ? 0 : roundUp(Math.max(highest, 1)));
  const bottom = lowest < 0 ? -roundUp(-lowest) : 0;
  const ticks = bottom < 0 ? [top, bottom] : [top, top / 2, 0];
  const down = (value: number): number => ((top - value) / (top - bottom)) * 100;
  const slot = 100 / points.length;
  const width = Math.min(slot * 0.7, 8);
  const labelled = points.length <= 4 ? points : [points[0], points[(points.length - 1) >> 1], points.at(-1)];
  const shown = ({ value, detail }: ChartProps['points'][number]): string =>
    [value === null ? '–' : format(value), detail].filter(Boolean).join(' · ');

  return (
    <Card as="section" aria-labelledby={id} className={clsx('min-w-0', className)}>
      <h2 id={id} className="type-label text-text-2">
        {title}
      </h2>
      <p className="mt-1 type-h2 tabular-nums">{headline}</p>
      {note && <p className="mt-1 type-small text-text-3">{note}</p>}
      <div
        role="img"
        aria-label={t('picture', { title })}
        className="mt-6 grid grid-cols-[auto_minmax(0,1fr)] gap-2 text-xs/4 text-text-3 tabular-nums"
      >
        <div className="-my-2 flex flex-col justify-between text-right">
          {ticks.map((tick) => (
            <span key={tick}>{format(tick)}</span>
          ))}
        </div>
        <svg className="h-36 w-full overflow-visible">
          {[...new Set([...ticks, 0])].map((tick) => (
            <line
              key={tick}
              x2="100%"
              y1={`${down(tick)}%`}
              y2={`${down(tick)}%`}
              className={tick === 0 ? 'stroke-line-strong' : 'stroke-fill-strong'}
            />
          ))}
          {points.map(({ label, value, detail }, index) =>
            value ? (
              <rect
                key={label}
                x={`${((index + 0.5) * slot - width / 2).toFixed(2)}%`}
                y={`${down(Math.max(value, 0)).toFixed(2)}%`}
                width={`${width.toFixed(2)}%`}
                height={`${Math.abs(down(value) - down(0)).toFixed(2)}%`}
                rx={2}
                className={clsx(tones[tone], 'hover:opacity-70')}
              >
                <title>{`${label}: ${shown({ label, value, detail })}`}</title>
              </rect>
            ) : null,
          )}
        </svg>
        <div className={clsx('col-start-2 flex', labelled === points ? 'justify-around' : 'justify-between')}>
          {labelled.map((point) => (
            <span key={point?.label}>{point?.label}</span>
          ))}
        </div>
      </div>
      {children}
      <details className="mt-2 -mb-3 open:mb-0">
        <summary className="cursor-pointer rounded-badge py-3 text-sm text-text-2">{t('asTable')}</summary>
        <Table
          label={t('table', { title })}
          rows={points}
          rowKey={({ label }) => label}
          columns={[
            { header: labelName, cell: ({ label }) => label },
            { header: title, cell: shown, numeric: true },
          ]}
        />
      </details>
    </Card>
  );
}
