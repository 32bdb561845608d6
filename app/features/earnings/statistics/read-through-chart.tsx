import type { ReactElement } from 'react';
import type { Outputs } from '#app/lib/api.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Card } from '#app/ui/card.tsx';
import { Chart } from '#app/ui/chart.tsx';
import { Chip } from '#app/ui/chip.tsx';
import { useSearchLink } from '#app/ui/use-search-link.ts';
import { readThroughWindow } from '#domain/earnings/statistics.ts';

const percentOf = (part: number, whole: number): number | null =>
  whole === 0 ? null : Math.round((part * 100) / whole);

export function ReadThroughChart({
  steps,
  lastStep,
}: Outputs['statistics']['dashboard']['readThrough']): ReactElement {
  const { t } = useTranslation('statistics');
  const linkTo = useSearchLink();
  if (steps.length === 0)
    return (
      <Card as="section" title={t('readThrough.title')}>
        <p className="text-text-3">{t('readThrough.none')}</p>
      </Card>
    );

  const sum = (name: 'readers' | 'continued'): number => steps.reduce((all, step) => all + step[name], 0);
  const overall = percentOf(sum('continued'), sum('readers'));
  const windows = Array.from(
    { length: Math.ceil(lastStep / readThroughWindow) },
    (_unused, index) => index * readThroughWindow + 1,
  );
  return (
    <Chart
      title={t('readThrough.title')}
      headline={overall === null ? '–' : `${overall}%`}
      note={t('readThrough.note')}
      labelName={t('readThrough.episode')}
      tone="teal"
      max={100}
      format={(value) => `${value}%`}
      points={steps.map(({ label, nextLabel, readers, continued }) => ({
        label: t('readThrough.step', { from: label, to: nextLabel }),
        value: percentOf(continued, readers),
        detail: t('readThrough.detail', { readers, continued }),
      }))}
    >
      {windows.length > 1 && (
        <nav aria-label={t('readThrough.episode')} className="mt-4 flex gap-2 overflow-x-auto">
          {windows.map((from) => (
            <Chip key={from} to={linkTo({ fromEpisode: from })} selected={from === steps[0]?.number}>
              {from}–{Math.min(from + readThroughWindow - 1, lastStep)}
            </Chip>
          ))}
        </nav>
      )}
    </Chart>
  );
}
