import { Link } from '@remix-run/react';
import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { shopLink } from '#app/features/shop/open-shop.ts';
import { useWallet } from '#app/lib/root-data.ts';
import { Price } from '#app/ui/price.tsx';
import { currencies } from '#domain/money.ts';

export function BalanceChips({ inMenu = false }: { inMenu?: boolean }): ReactElement | null {
  const wallet = useWallet();
  if (!wallet) return null;
  return (
    <div
      className={clsx(
        'flex',
        inMenu
          ? 'flex-wrap gap-1.5 px-1 pb-2 nav:hidden'
          : 'max-nav:h-touch max-nav:min-w-0 max-nav:flex-wrap max-nav:justify-end max-nav:overflow-hidden',
      )}
    >
      {currencies.map((currency) => (
        <Link
          key={currency}
          {...shopLink(currency)}
          className={clsx(
            'flex min-h-touch items-center rounded-control -outline-offset-2 transition-colors',
            inMenu ? 'flex-1 bg-fill px-3 text-sm hover:bg-fill-strong' : 'px-1.5 hover:bg-fill sm:px-2.5',
          )}
        >
          <Price currency={currency} amount={wallet[currency].total} showUnit={inMenu} />
        </Link>
      ))}
    </div>
  );
}
