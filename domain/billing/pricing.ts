import type { Locale } from '../locale.ts';

/** Amounts are in the smallest unit: won, or cents. */
export const payCurrencies = ['KRW', 'USD'] as const;
export type PayCurrency = (typeof payCurrencies)[number];

/** Stripe refuses a charge below about US$0.50. The won figure leaves room for the exchange rate. */
export const leastCharge: Record<PayCurrency, number> = { KRW: 800, USD: 50 };

export const discountKinds = ['percentage', 'fixed'] as const;

export interface Discount {
  kind: (typeof discountKinds)[number];
  /** A percentage, or won. */
  value: number;
}

export interface ListPrice {
  priceWon: number;
  priceCents: number;
}

export interface Bill {
  listAmount: number;
  discount: number;
  /** A remainder too small for a card, which is not collected. */
  waived: number;
  amount: number;
}

export function billFor(listAmount: number, currency: PayCurrency, discount = 0): Bill {
  const due = listAmount - discount;
  const waived = due < leastCharge[currency] ? due : 0;
  return { listAmount, discount, waived, amount: due - waived };
}

/** A fixed coupon is in won, and takes the same share off a dollar price. Rounding favours the buyer. */
export function priceWith(price: ListPrice, currency: PayCurrency, coupon?: Discount): Bill {
  const list = currency === 'KRW' ? price.priceWon : price.priceCents;
  if (!coupon) return billFor(list, currency);
  const whole = coupon.kind === 'percentage' ? 100 : price.priceWon;
  return billFor(list, currency, Math.min(list, Math.ceil((list * coupon.value) / whole)));
}

/** A text that an admin wrote in Korean, and perhaps in other languages. */
export type Wording = { ko: string } & Partial<Record<Locale, string>>;

export function wordingIn(wording: Wording, locale: Locale): string {
  return wording[locale] || wording.ko;
}
