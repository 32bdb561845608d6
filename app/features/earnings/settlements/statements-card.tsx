import { ChevronDown } from 'lucide-react';
import type { ReactElement } from 'react';
import { useFormat } from '#app/lib/format.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { ButtonLink } from '#app/ui/button-link.tsx';
import { Card } from '#app/ui/card.tsx';
import { StateBadge, useMonthName } from './labels.tsx';
import { StatementLines, type Statement } from './statement-lines.tsx';

export function StatementsCard({ statements }: { statements: Statement[] }): ReactElement {
  const { t } = useTranslation('settlements');
  const format = useFormat();
  const monthName = useMonthName();
  return (
    <Card as="section" title={t('statement.title')}>
      {statements.length === 0 && <p className="text-text-3">{t('statement.none')}</p>}
      <div className="divide-y">
        {statements.map((statement, index) => (
          <details key={statement.id} open={index === 0} className="group">
            <summary className="flex min-h-14 cursor-pointer list-none items-center gap-2 type-label">
              {monthName(statement.month)}
              <StateBadge state={statement.state} />
              <span className="flex-1 text-right tabular-nums">{format.money(statement.netAmount)}</span>
              <ChevronDown size={18} className="text-text-3 group-open:rotate-180" />
            </summary>
            <StatementLines statement={statement} />
            <div className="flex flex-wrap items-center justify-between gap-2 py-3">
              <p className="type-small text-text-3">
                {statement.paidAt && t('statement.paidOn', { date: format.date(statement.paidAt) })}
                {statement.state === 'carried' && t('statement.carriedOn')}
              </p>
              <ButtonLink to={`?month=${statement.month}#rows`}>
                {t('statement.seeRows', { count: statement.rowCount })}
              </ButtonLink>
            </div>
          </details>
        ))}
      </div>
    </Card>
  );
}
