import type { ReactElement } from 'react';
import { useTranslation } from '#app/lib/texts.ts';
import { Chip } from '#app/ui/chip.tsx';
import { useSearchLink } from '#app/ui/use-search-link.ts';
import { dashboardPeriods } from '#domain/earnings/statistics.ts';

export function periodOf(search: URLSearchParams): (typeof dashboardPeriods)[number] | undefined {
  return dashboardPeriods.find((days) => String(days) === search.get('days'));
}

export function PeriodChips({ current }: { current: number }): ReactElement {
  const { t } = useTranslation('statistics');
  const linkTo = useSearchLink();
  return (
    <nav aria-label={t('fields.days')} className="flex gap-2">
      {dashboardPeriods.map((days) => (
        <Chip key={days} to={linkTo({ days })} selected={days === current}>
          {t('days', { days })}
        </Chip>
      ))}
    </nav>
  );
}
