import type { ReactElement } from 'react';
import { formatDate } from '#app/lib/format.ts';
import { useRootData } from '#app/lib/root-data.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Badge } from '#app/ui/badge.tsx';
import type { settlementStatuses, statementStates } from '#domain/earnings/settlement.ts';

/** Names a YYYY-MM month. */
export function useMonthName(): (month: string) => string {
  const { locale } = useRootData();
  return (month) => formatDate(locale, { year: 'numeric', month: 'long', timeZone: 'UTC' }, `${month}-01`);
}

const statusTones = {
  pending: 'warning',
  confirmed: 'info',
  settled: 'ink',
  paid: 'success',
  cancelled: 'grey',
} as const;

export function StatusBadge({ status }: { status: (typeof settlementStatuses)[number] }): ReactElement {
  const { t } = useTranslation('sales');
  return <Badge tone={statusTones[status]}>{t(`statuses.${status}`)}</Badge>;
}

const stateTones = { due: 'warning', paid: 'success', carried: 'grey', waived: 'grey' } as const;

export function StateBadge({ state }: { state: (typeof statementStates)[number] | 'waived' }): ReactElement {
  const { t } = useTranslation('settlements');
  return <Badge tone={stateTones[state]}>{t(`states.${state}`)}</Badge>;
}
