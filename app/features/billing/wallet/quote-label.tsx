import { Ticket } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from '#app/lib/texts.ts';
import { Price } from '#app/ui/price.tsx';
import { isCurrency, otherCurrency, plusOf, type Quote } from '#domain/money.ts';

/** The price on a button. A free use or a ticket is named in place of any amount. */
export function QuoteLabel({ quote }: { quote: Quote }): ReactElement {
  const { t } = useTranslation('wallet');
  const { asset, amount, listPrice } = quote;
  if (isCurrency(asset))
    return (
      <>
        <Price currency={asset} amount={amount} />
        {listPrice.plus && <Price currency={otherCurrency[asset]} amount={plusOf(listPrice, amount)} />}
      </>
    );
  return (
    <span className="inline-flex items-center gap-1 rounded-badge bg-surface px-1.5 py-0.5 type-badge whitespace-nowrap text-text">
      {quote.asset !== 'free' && <Ticket size={14} />}
      {t(quote.asset === 'free' ? 'price.free' : 'price.oneTicket')}
    </span>
  );
}
