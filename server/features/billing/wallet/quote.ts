import { and, count, eq, ne } from 'drizzle-orm';
import { z } from 'zod';
import { prepared, type Slots } from '#db/prepared.ts';
import { holds, prices } from '#db/schema/billing/wallet.ts';
import { only } from '#db/sql.ts';
import { wordingIn } from '#domain/billing/pricing.ts';
import {
  assets,
  costsOf,
  currencies,
  entryPoints,
  isCovered,
  otherCurrency,
  plusOf,
  type Asset,
  type Cost,
  type EntryPoint,
  type Quote,
  type Size,
  type Ticket,
} from '#domain/money.ts';
import type { UserContext } from '#server/platform/context.ts';
import { remainderOf, spendableLots, type Lot } from './lots.ts';

export const quoteOutput: z.ZodType<Quote, Quote> = z.object({
  entryPoint: z.enum(entryPoints),
  token: z.string(),
  asset: z.enum([...assets, 'free']),
  amount: z.number(),
  balance: z.number(),
  also: z.array(z.object({ asset: z.enum(assets), amount: z.number(), balance: z.number() })).optional(),
  affordable: z.boolean(),
  message: z.string().optional(),
  listPrice: z.object({
    currency: z.enum(currencies),
    amount: z.number(),
    plus: z.object({ amount: z.number(), per: z.number() }).optional(),
  }),
  size: z.object({ characters: z.number(), units: z.number(), unitAmount: z.number() }).optional(),
});

export interface Priced {
  entryPoint: EntryPoint;
  /** A pool of uses that cost nothing, such as one user's turns on one day. The key names it across the site. */
  free?: { key: string; limit: number };
  /** The ticket that covers this use, when it is not the entry point's usual one. */
  ticket?: Ticket;
  /** For what its seller prices, such as an episode. It stands in for the entry point's row. */
  price?: Quote['listPrice'];
  /** For work whose cost grows with its input. The entry point's price is for one unit, and so is a ticket. */
  size?: Size;
  /** Only this much of the thing is wanted. The token stays the whole price's, so accepting that covers any share. */
  share?: { part: number; whole: number };
}

const readPrice = prepared((db, { entryPoint }: Slots<'entryPoint'>) =>
  db.select().from(prices).where(eq(prices.entryPoint, entryPoint)),
);

const countFreeUses = prepared((db, { key }: Slots<'key'>) =>
  db
    .select({ used: count() })
    .from(holds)
    .where(and(eq(holds.freeKey, key), ne(holds.state, 'released'))),
);

export interface Offer {
  quote: Quote;
  /** All that the user can spend. */
  lots: Lot[];
  confirms: boolean;
  offersTopUp: boolean;
}

type PriceRow = typeof prices.$inferSelect;

function unitPrice({ currency, amount, otherAmount }: PriceRow): Quote['listPrice'] {
  return { currency, amount, ...(otherAmount > 0 && { plus: { amount: otherAmount, per: amount } }) };
}

/** The free use comes first, then a ticket, then currency. A ticket covers both currencies. */
export async function priceOf(ctx: UserContext, priced: Priced): Promise<Offer> {
  const { db, user } = ctx;
  const { entryPoint, free, share } = priced;
  const rows = await readPrice(db, { entryPoint });
  const [row] = rows;
  const rules = { confirms: row?.confirms ?? true, offersTopUp: row?.offersTopUp ?? true };
  const price = priced.price ?? unitPrice(only(rows));
  const units = priced.size?.units ?? 1;
  const listPrice = { ...price, amount: price.amount * units };

  const used = free ? only(await countFreeUses(db, { key: free.key })).used : 0;
  const freeLeft = Math.max(0, (free?.limit ?? 0) - used);
  if (freeLeft > 0 || listPrice.amount === 0) {
    const quote: Quote = {
      entryPoint,
      token: 'free',
      asset: 'free',
      amount: 0,
      balance: freeLeft,
      affordable: true,
      listPrice,
    };
    return { quote, lots: [], ...rules };
  }

  const lots = await spendableLots(ctx, user.id);
  const costOf = (asset: Asset, amount: number): Cost => ({
    asset,
    amount,
    balance: remainderOf(lots.filter((lot) => lot.asset === asset)),
  });
  const ticket = units === 1 && (priced.ticket ?? (!priced.price && row?.ticket));
  const [asset, whole]: [Asset, number] =
    ticket && lots.some((lot) => lot.asset === ticket) ? [ticket, 1] : [price.currency, listPrice.amount];
  const due = share ? Math.max(1, Math.floor((whole * share.part) / share.whole)) : whole;
  const cost = costOf(asset, due);
  const other = asset === price.currency && price.plus && costOf(otherCurrency[asset], plusOf(price, due));
  const message = row && wordingIn(row.message, ctx.locale);
  const quote: Quote = {
    entryPoint,
    token: `${asset}:${whole}${other ? `+${other.asset}:${plusOf(price, whole)}` : ''}`,
    ...cost,
    ...(other && { also: [other] }),
    affordable: isCovered(cost) && (!other || isCovered(other)),
    ...(message && { message }),
    listPrice,
    ...(priced.size && { size: { ...priced.size, unitAmount: price.amount } }),
  };
  return { quote, lots, ...rules };
}

/** One offer for things that are bought together. Those that are free add nothing to it. */
export function sumOf(offers: Offer[]): Offer | undefined {
  const due = offers.filter(({ quote }) => quote.asset !== 'free');
  const totals = new Map<Asset, Cost>();
  for (const cost of due.flatMap(({ quote }) => costsOf(quote)))
    totals.set(cost.asset, { ...cost, amount: cost.amount + (totals.get(cost.asset)?.amount ?? 0) });
  const [first] = due;
  if (!first || due.length === 1) return first;
  const [cost, ...also] = totals.values();
  return {
    lots: first.lots,
    confirms: due.some(({ confirms }) => confirms),
    offersTopUp: due.every(({ offersTopUp }) => offersTopUp),
    quote: {
      ...first.quote,
      ...cost,
      also,
      token: due.map(({ quote }) => quote.token).join('&'),
      affordable: [...totals.values()].every(isCovered),
      message: [...new Set(due.flatMap(({ quote }) => quote.message ?? []))].join(' ') || undefined,
    },
  };
}

export async function quote(ctx: UserContext, priced: Priced): Promise<Quote> {
  return (await priceOf(ctx, priced)).quote;
}
