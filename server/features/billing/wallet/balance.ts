import { z } from 'zod';
import { tickets, type Currency, type Ticket } from '#domain/money.ts';
import { timestamp } from '#domain/schemas.ts';
import type { Services } from '#server/platform/context.ts';
import { remainderOf, spendableLots, type Lot } from './lots.ts';

const currencyBalance = z.object({
  total: z.number(),
  permanent: z.number(),
  bonus: z.number(),
  /** The part of the bonus that goes first, and when. */
  nextExpiry: z.object({ amount: z.number(), at: timestamp }).nullable(),
});

export const walletBalance = z.object({
  cash: currencyBalance,
  paint: currencyBalance,
  tickets: z.record(z.enum(tickets), z.number()),
});

function summarise(all: Lot[], currency: Currency): z.input<typeof currencyBalance> {
  const owned = all.filter((lot) => lot.asset === currency);
  const expiring = owned.filter((lot) => lot.expiresAt !== null);
  const at = expiring[0]?.expiresAt;
  const first = expiring.filter((lot) => lot.expiresAt?.getTime() === at?.getTime());
  return {
    total: remainderOf(owned),
    permanent: remainderOf(owned) - remainderOf(expiring),
    bonus: remainderOf(expiring),
    nextExpiry: at ? { amount: remainderOf(first), at } : null,
  };
}

export async function balanceOf(services: Services, userId: string): Promise<z.input<typeof walletBalance>> {
  const all = await spendableLots(services, userId);
  const counts = tickets.map((ticket) => [ticket, remainderOf(all.filter((lot) => lot.asset === ticket))]);
  return {
    cash: summarise(all, 'cash'),
    paint: summarise(all, 'paint'),
    tickets: Object.fromEntries(counts) as Record<Ticket, number>,
  };
}
