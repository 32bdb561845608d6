import { Clock } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Outputs } from '#app/lib/api.ts';
import { useFormat } from '#app/lib/format.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Card } from '#app/ui/card.tsx';
import { Coin } from '#app/ui/coin.tsx';
import { Notice } from '#app/ui/notice.tsx';
import { currencies, tickets } from '#domain/money.ts';
import { useAssetName } from './use-asset-name.ts';

interface BalanceProps {
  balance: Outputs['wallet']['balance'];
}

export function BalanceCard({ balance }: BalanceProps): ReactElement {
  const { t } = useTranslation(['wallet', 'common']);
  const format = useFormat();
  const assetName = useAssetName();
  return (
    <Card>
      <div className="grid grid-cols-2 gap-4">
        {currencies.map((currency) => (
          <section key={currency} className="last:border-l last:pl-4">
            <h2 className="flex items-center gap-2 type-label text-text-2 capitalize">
              <Coin currency={currency} />
              {assetName(currency)}
            </h2>
            <p className="mt-1 text-3xl font-bold">{format.number(balance[currency].total)}</p>
            <p className="type-small text-text-3">{t('common:balance.split', balance[currency])}</p>
          </section>
        ))}
      </div>
      {currencies.map((currency) => {
        const next = balance[currency].nextExpiry;
        return (
          next && (
            <Notice key={currency} tone="warning" icon={Clock} className="mt-3">
              {t('expiring', {
                amount: next.amount,
                currency: assetName(currency),
                left: format.timeLeft(next.at),
              })}
            </Notice>
          )
        );
      })}
    </Card>
  );
}

export function TicketsCard({ balance }: BalanceProps): ReactElement {
  const { t } = useTranslation('wallet');
  return (
    <Card as="section" title={t('ticketsTitle')}>
      <dl className="divide-y">
        {tickets.map((ticket) => (
          <div key={ticket} className="flex justify-between gap-4 py-2.5">
            <dt>{t(`tickets.${ticket}`)}</dt>
            <dd className={balance.tickets[ticket] > 0 ? 'font-bold' : 'text-text-3'}>
              {t('ticketCount', { count: balance.tickets[ticket] })}
            </dd>
          </div>
        ))}
      </dl>
      <p className="mt-3 type-small text-text-3">{t('order')}</p>
    </Card>
  );
}
