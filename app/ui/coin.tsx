import type { ReactElement } from 'react';
import type { Currency } from '#domain/money.ts';

export function Coin({ currency, size = 20 }: { currency: Currency; size?: number }): ReactElement {
  return (
    <svg aria-hidden viewBox="0 0 20 20" width={size} height={size} className="shrink-0">
      <circle cx="10" cy="10" r="10" className={currency === 'cash' ? 'fill-cash-coin' : 'fill-paint-coin'} />
      {currency === 'cash' ? (
        <path
          d="M12.7 7.6a3.6 3.6 0 1 0 0 4.8"
          fill="none"
          strokeWidth="2"
          strokeLinecap="round"
          className="stroke-on-cash-coin"
        />
      ) : (
        <path
          d="M10 4.8c2 2.4 3.5 4.2 3.5 6.2a3.5 3.5 0 0 1-7 0c0-2 1.5-3.8 3.5-6.2"
          className="fill-on-paint-coin"
        />
      )}
    </svg>
  );
}
