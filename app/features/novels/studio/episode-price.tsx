import type { ReactElement } from 'react';
import { useTranslation } from '#app/lib/texts.ts';
import { Badge } from '#app/ui/badge.tsx';
import { Price } from '#app/ui/price.tsx';

export function EpisodePrice({ price }: { price: number }): ReactElement {
  const { t } = useTranslation('novels');
  return price === 0 ? <Badge>{t('free')}</Badge> : <Price currency="cash" amount={price} />;
}
