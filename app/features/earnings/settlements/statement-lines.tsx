import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import type { Outputs } from '#app/lib/api.ts';
import { useFormat } from '#app/lib/format.ts';
import { useTranslation } from '#app/lib/texts.ts';

export type Statement = Outputs['settlements']['statements'][number];

/** From what readers paid down to what is sent. */
export function StatementLines({ statement }: { statement: Statement }): ReactElement {
  const { t } = useTranslation('settlements');
  const format = useFormat();
  const lines = [
    { label: t('row.originalAmount'), won: statement.originalAmount },
    { label: t('row.platformFee'), won: 0 - statement.platformFee },
    { label: t('row.authorRevenue'), won: statement.authorRevenue, isSum: true },
    ...(statement.carriedIn < 0 ? [{ label: t('statement.carriedIn'), won: statement.carriedIn }] : []),
    { label: t('statement.incomeTax'), won: 0 - statement.incomeTax },
    { label: t('statement.localTax'), won: 0 - statement.localTax },
    { label: t('statement.netAmount'), won: statement.netAmount, isSum: true },
  ];
  return (
    <dl className="grid gap-2 rounded-control bg-fill p-4 text-sm">
      {lines.map(({ label, won, isSum }) => (
        <div
          key={label}
          className={clsx('flex justify-between gap-4', isSum ? 'font-semibold' : 'text-text-2')}
        >
          <dt>{label}</dt>
          <dd className="tabular-nums">{format.money(won)}</dd>
        </div>
      ))}
    </dl>
  );
}
