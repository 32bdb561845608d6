import { Star } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from '#app/lib/texts.ts';

/** A mean rating, or nothing before the first one. */
export function Rating({ value }: { value: number | null }): ReactElement | null {
  const { t } = useTranslation('reading');
  if (value === null) return null;
  return (
    <span className="inline-flex shrink-0 items-center gap-1">
      <Star size={13} role="img" aria-label={t('fields.rating')} className="fill-star-fill text-star" />
      {value.toFixed(1)}
    </span>
  );
}
