import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { useTranslation } from '#app/lib/texts.ts';
import { Link } from '#app/ui/link.tsx';
import { weekdays, type Weekday } from '#domain/novels/vocabulary.ts';

export function WeekdayLinks({ today }: { today: Weekday }): ReactElement {
  const { t } = useTranslation(['novels', 'reading']);
  return (
    <nav aria-label={t('reading:browse.byDay')} className="mb-4 flex max-w-96 justify-between">
      {weekdays.map((day) => (
        <Link
          key={day}
          to={`/novels?day=${day}`}
          aria-current={day === today ? 'date' : undefined}
          className={clsx(
            'grid size-touch place-items-center rounded-pill text-sm font-semibold',
            day === today ? 'bg-inverse text-on-inverse' : 'text-text-2 hover:bg-fill',
          )}
        >
          {t(`weekdays.${day}`)}
        </Link>
      ))}
    </nav>
  );
}
