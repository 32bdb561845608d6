import type { ReactElement } from 'react';
import { useTranslation } from '#app/lib/texts.ts';
import { Badge } from '#app/ui/badge.tsx';
import type { OrderState } from '#domain/billing/orders.ts';

const tones = {
  pending: 'info',
  paid: 'success',
  cancelled: 'grey',
  refunding: 'warning',
  refunded: 'grey',
} as const;

export function OrderStateBadge({ state }: { state: OrderState }): ReactElement {
  const { t } = useTranslation('shop');
  return <Badge tone={tones[state]}>{t(`states.${state}`)}</Badge>;
}
