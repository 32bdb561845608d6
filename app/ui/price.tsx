import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { useTranslation } from '#app/lib/texts.ts';
import type { Currency } from '#domain/money.ts';
import { Coin } from './coin.tsx';

interface PriceProps {
  currency: Currency;
  amount: number;
  /** Writes the currency's name. Screen readers hear it either way. */
  showUnit?: boolean;
  coinSize?: number;
  className?: string;
}

export function Price({ currency, amount, showUnit, coinSize, className }: PriceProps): ReactElement {
  const { t, locale } = useTranslation('common');
  return (
    <span
      className={clsx('relative inline-flex items-center gap-1.5 font-semibold whitespace-nowrap', className)}
    >
      <Coin currency={currency} size={coinSize} />
      <span>
        {amount.toLocaleString(locale)}
        <span className={showUnit ? undefined : 'sr-only'}> {t(`currency.${currency}`)}</span>
      </span>
    </span>
  );
}
