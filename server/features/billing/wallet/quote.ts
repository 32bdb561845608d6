import { and, eq, ne } from 'drizzle-orm';
import { z } from 'zod';
import { prepared, type Slots } from '#db/prepared.ts';
import { holds, prices } from '#db/schema/billing/wallet.ts';
import { only, total } from '#db/sql.ts';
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
  name: z.string().optional(),
  freeUses: z.number().optional(),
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
  free?: { key: string; limit: number; uses?: number; name?: string };
  /** Of the kind that is bought. A free use may be of another. */
  name?: string;
  /** That kind's amount, in place of the one in the entry point's row. */
  amount?: number;
  /** Asks even where an admin has switched the confirmation off. */
  mustConfirm?: boolean;
  /** The ticket that covers this use, when it is not the entry point's usual one. */
  ticket?: Ticket;
  /** For what its seller prices, such as an episode. It stands in for the entry point's row. */
  price?: Quote['listPrice'];
  /** What was given away, bonuses included, cannot pay for it. */
  isBoughtOnly?: boolean;
  /** For work whose cost grows with its input. The entry point's price is for one unit, and so is a ticket. */
  size?: Size;
  /** So many are wanted, of which the first may be free. The token stays that of one, so accepting it covers any number. */
  count?: number;
}

const readPrice = prepared((db, { entryPoint }: Slots<'entryPoint'>) =>
  db.select().from(prices).where(eq(prices.entryPoint, entryPoint)),
);

const countFreeUses = prepared((db, { key }: Slots<'key'>) =>
  db
    .select({ used: total(holds.freeUses) })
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

function unitPrice({ currency, amount: per, otherAmount }: PriceRow, amount = per): Quote['listPrice'] {
  const plus = otherAmount > 0 &&
    amount > 0 && { amount: Math.ceil((otherAmount * amount) / per), per: amount };
  return { currency, amount, ...(plus && { plus }) };
}

/** The free use comes first, then a ticket, then currency. A ticket covers both currencies. */
export async function priceOf(ctx: UserContext, priced: Priced): Promise<Offer> {
  const { db, user } = ctx;
  const { entryPoint, free, count = 1 } = priced;
  const [rows, freeUses, spendable] = await Promise.all([
    readPrice(db, { entryPoint }),
    free && countFreeUses(db, { key: free.key }),
    spendableLots(ctx, user.id),
  ]);
  const [row] = rows;
  const rules = {
    confirms: priced.mustConfirm || (row?.confirms ?? true),
    offersTopUp: row?.offersTopUp ?? true,
  };
  const price = priced.price ?? unitPrice(only(rows), priced.amount);
  const units = priced.size?.units ?? 1;
  const listPrice = { ...price, amount: price.amount * units };

  const freeLeft = free && freeUses ? Math.max(0, free.limit - only(freeUses).used) : 0;
  const uses = free?.uses ?? 1;
  const due = count - Math.floor(freeLeft / uses);
  if (due <= 0 || listPrice.amount === 0) {
    const name = free ? free.name : priced.name;
    const quote: Quote = {
      entryPoint,
      token: 'free',
      asset: 'free',
      amount: 0,
      balance: freeLeft,
      affordable: true,
      ...(name && { name }),
      ...(uses > 1 && { freeUses: uses }),
      listPrice,
    };
    return { quote, lots: [], ...rules };
  }

  const lots = spendable.filter(({ source }) => !priced.isBoughtOnly || source !== 'given');
  const costOf = (asset: Asset, amount: number): Cost => ({
    asset,
    amount,
    balance: remainderOf(lots.filter((lot) => lot.asset === asset)),
  });
  const ticket = units === 1 && (priced.ticket ?? (!priced.price && row?.ticket));
  const [asset, whole]: [Asset, number] =
    ticket && isCovered(costOf(ticket, due)) ? [ticket, 1] : [price.currency, listPrice.amount];
  const cost = costOf(asset, whole * due);
  const other =
    asset === price.currency && price.plus && costOf(otherCurrency[asset], plusOf(price, whole) * due);
  const message = row && wordingIn(row.message, ctx.locale);
  const quote: Quote = {
    entryPoint,
    token: `${asset}:${whole}${other ? `+${other.asset}:${plusOf(price, whole)}` : ''}`,
    ...cost,
    ...(other && { also: [other] }),
    affordable: isCovered(cost) && (!other || isCovered(other)),
    ...(priced.name && { name: priced.name }),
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
