import { and, count, eq, ne } from 'drizzle-orm';
import { z } from 'zod';
import { prepared, type Slots } from '#db/prepared.ts';
import { holds, prices } from '#db/schema/billing/wallet.ts';
import { only } from '#db/sql.ts';
import {
  assets,
  currencies,
  entryPoints,
  type Asset,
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
  affordable: z.boolean(),
  listPrice: z.object({ currency: z.enum(currencies), amount: z.number() }),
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

/** The quote, with the lots that would pay for it. The free use comes first, then a ticket, then currency. */
export async function priceOf(ctx: UserContext, priced: Priced): Promise<{ quote: Quote; lots: Lot[] }> {
  const { db, user } = ctx;
  const { entryPoint, free } = priced;
  const price = priced.price ? { ...priced.price, ticket: null } : only(await readPrice(db, { entryPoint }));
  const units = priced.size?.units ?? 1;
  const listPrice = { currency: price.currency, amount: price.amount * units };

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
    return { quote, lots: [] };
  }

  const owned = await spendableLots(ctx, user.id);
  const ticket = units === 1 && (priced.ticket ?? price.ticket);
  const [asset, amount]: [Asset, number] =
    ticket && owned.some((lot) => lot.asset === ticket) ? [ticket, 1] : [price.currency, listPrice.amount];
  const due = priced.share
    ? Math.max(1, Math.floor((amount * priced.share.part) / priced.share.whole))
    : amount;
  const lots = owned.filter((lot) => lot.asset === asset);
  const balance = remainderOf(lots);
  return {
    quote: {
      entryPoint,
      token: `${asset}:${amount}`,
      asset,
      amount: due,
      balance,
      affordable: balance >= due,
      listPrice,
      ...(priced.size && { size: { ...priced.size, unitAmount: price.amount } }),
    },
    lots,
  };
}

export async function quote(ctx: UserContext, priced: Priced): Promise<Quote> {
  return (await priceOf(ctx, priced)).quote;
}
