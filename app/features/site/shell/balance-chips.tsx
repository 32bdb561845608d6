import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { shopLink } from '#app/features/billing/shop/open-shop.ts';
import type { Outputs } from '#app/lib/api.ts';
import { useFormat } from '#app/lib/format.ts';
import { useWallet } from '#app/lib/root-data.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { Link } from '#app/ui/link.tsx';
import { Price } from '#app/ui/price.tsx';
import { currencies } from '#domain/money.ts';

/** Shown after half a second under the pointer. The wallet page says the same to everyone else. */
function Split({ permanent, bonus, nextExpiry }: Outputs['wallet']['balance']['cash']): ReactElement {
  const { t } = useTranslation('common');
  const format = useFormat();
  return (
    <span
      role="tooltip"
      aria-hidden
      className="invisible absolute top-full right-0 z-40 grid rounded-control bg-inverse px-3 py-2 type-small whitespace-nowrap text-on-inverse transition-[visibility] duration-0 group-hover/chip:visible group-hover/chip:delay-500 max-nav:hidden"
    >
      <span>{t('balance.split', { permanent, bonus })}</span>
      {nextExpiry && (
        <span suppressHydrationWarning>
          {t('balance.expiring', { amount: nextExpiry.amount, left: format.timeLeft(nextExpiry.at) })}
        </span>
      )}
    </span>
  );
}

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
            'group/chip relative flex min-h-touch items-center rounded-control -outline-offset-2 transition-colors',
            inMenu ? 'flex-1 bg-fill px-3 text-sm hover:bg-fill-strong' : 'px-1.5 hover:bg-fill sm:px-2.5',
          )}
        >
          <Price currency={currency} amount={wallet[currency].total} showUnit={inMenu} />
          {!inMenu && <Split {...wallet[currency]} />}
        </Link>
      ))}
    </div>
  );
}
