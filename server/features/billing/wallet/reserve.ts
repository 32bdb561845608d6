import { isDeepStrictEqual } from 'node:util';
import { and, desc, eq } from 'drizzle-orm';
import { z } from 'zod';
import { prepared, preparedInsert, type Slots } from '#db/prepared.ts';
import { holds } from '#db/schema/billing/wallet.ts';
import { lock, lockUser, only } from '#db/sql.ts';
import { costsOf } from '#domain/money.ts';
import { id } from '#domain/schemas.ts';
import { after, minute } from '#domain/time.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { hashRequest, recordHold } from './journal.ts';
import { takeFrom } from './lots.ts';
import { priceOf, sumOf, type Offer, type Priced } from './quote.ts';
import { isStanding, keepStanding } from './standing-quotes.ts';

export type Hold = typeof holds.$inferSelect;

/** The two inputs of every paid procedure. */
export const payment = z.object({
  /** Made by the caller. Sending it again returns the first outcome and charges nothing more. */
  requestId: id,
  /** The token of the price that the user accepted. Without it, a price is answered with `wallet.confirmPrice`. */
  quote: z.string().max(100).optional(),
});
export type Payment = z.output<typeof payment>;

export interface Charge extends Priced, Payment {
  /** What is being asked for, so that a request id cannot be reused for something else. */
  request: unknown;
  /** "Don't ask again" for this price. */
  remember?: boolean;
  /** A job will settle it, so it outlives this process until a worker adopts it. */
  isForJob?: boolean;
}

/** Stands for the process that owns a hold, while its job waits. */
export const queueOwner = 'queue';

// Longer than any work that we start, retries included.
const holdLifetimeMs = 30 * minute;

async function assertAccepted(
  ctx: UserContext,
  charge: Pick<Charge, 'quote' | 'remember'>,
  { quote, confirms, offersTopUp }: Offer,
): Promise<void> {
  if (quote.asset === 'free') return;
  // With no quote, it is shown as any other refusal is, and not in the dialog that leads to the shop.
  if (!quote.affordable)
    throw new AppError('wallet.insufficient', { status: 402, ...(offersTopUp && { quote }) });
  if (charge.quote === quote.token) {
    if (charge.remember) await keepStanding(ctx, quote);
  } else if (charge.quote !== undefined && charge.quote !== 'free') {
    throw new AppError('wallet.priceChanged', { status: 402, quote });
  } else if (charge.quote === 'free' || (confirms && !(await isStanding(ctx, quote)))) {
    throw new AppError('wallet.confirmPrice', { status: 402, quote });
  }
}

/** Asks once for the total of several charges, which the caller then makes in the same transaction. */
export async function confirmTotal(
  ctx: UserContext,
  total: Priced | Priced[],
  accepted: string | undefined,
): Promise<void> {
  const offers: Offer[] = [];
  for (const priced of [total].flat()) offers.push(await priceOf(ctx, priced));
  const sum = sumOf(offers);
  if (sum) await assertAccepted(ctx, { quote: accepted }, sum);
}

const readHold = prepared((db, { userId, requestId }: Slots<'userId' | 'requestId'>) =>
  db
    .select()
    .from(holds)
    .where(and(eq(holds.userId, userId), eq(holds.requestId, requestId))),
);

/** The hold that this request already made. */
export async function findHold({ db, user }: UserContext, charge: Charge): Promise<Hold | undefined> {
  const [first] = await readHold(db, { userId: user.id, requestId: charge.requestId });
  if (first && first.requestHash !== hashRequest([charge.entryPoint, charge.request])) {
    throw new AppError('wallet.requestReused', { status: 409 });
  }
  return first;
}

/** The latest hold for this work, whichever request made it. */
export async function lastHoldFor(
  { db, user }: UserContext,
  { entryPoint, request }: Pick<Charge, 'entryPoint' | 'request'>,
): Promise<Hold | undefined> {
  const [hold] = await db
    .select()
    .from(holds)
    .where(and(eq(holds.userId, user.id), eq(holds.requestHash, hashRequest([entryPoint, request]))))
    .orderBy(desc(eq(holds.state, 'held')), desc(holds.createdAt))
    .limit(1);
  return hold;
}

const insertHold = preparedInsert<typeof holds.$inferInsert, Hold[]>((db, hold) =>
  db.insert(holds).values(hold).returning(),
);

/** Call it with the user's lock, for an offer that they have accepted. */
async function setAside(ctx: UserContext, charge: Charge, { quote, lots }: Offer): Promise<Hold> {
  const { db, clock, user } = ctx;
  const { entryPoint, requestId, free } = charge;
  const now = clock.now();
  const requestHash = hashRequest([entryPoint, charge.request]);
  const hold = only(
    await insertHold(db, {
      userId: user.id,
      entryPoint,
      requestId,
      requestHash,
      asset: quote.asset,
      amount: quote.amount,
      otherAmount: quote.also?.[0]?.amount ?? 0,
      freeKey: (quote.asset === 'free' && free?.key) || null,
      freeUses: quote.freeUses ?? 1,
      owner: charge.isForJob ? queueOwner : ctx.instance,
      deadline: after(now, holdLifetimeMs),
      createdAt: now,
    }),
  );
  if (hold.amount > 0) {
    const event = {
      userId: user.id,
      reason: entryPoint,
      key: `hold:${hold.id}`,
      requestHash,
      holdId: hold.id,
    };
    const portions = costsOf(quote).flatMap(({ asset, amount }) =>
      takeFrom(
        lots.filter((lot) => lot.asset === asset),
        amount,
      ),
    );
    await recordHold(ctx, { ...event, kind: 'hold' }, portions);
  }
  return hold;
}

/**
 * Sets the price aside. Pair it with `settle`, which either takes it or gives it back. A charge with a `count` is
 * confirmed once and gets a hold for each, the `later` ones after the first. Pair those with `settleEach`.
 */
export function reserve(
  ctx: UserContext,
  charge: Charge,
): Promise<{ hold: Hold; later: Hold[]; repeated: boolean }> {
  const { db, user } = ctx;
  const { count = 1, ...one } = charge;
  const { free } = charge;

  return db.transaction(async () => {
    await lockUser(db, user.id);
    // An owner and an admin can draw on the same pool.
    if (free && !free.key.includes(user.id)) await lock(db, `free:${free.key}`);
    const [first, offer] = await Promise.all([findHold(ctx, charge), priceOf(ctx, charge)]);
    if (first) return { hold: first, later: [], repeated: true };
    await assertAccepted(ctx, charge, offer);

    async function offerForOne(): Promise<Offer> {
      const next = await priceOf(ctx, one);
      // An admin's change, or a lot's expiry, can come between the two readings.
      if (!next.quote.affordable || !isDeepStrictEqual(next.quote.listPrice, offer.quote.listPrice))
        throw new AppError('wallet.priceChanged', { status: 402, quote: next.quote });
      return next;
    }
    const hold = await setAside(ctx, one, count === 1 ? offer : await offerForOne());
    const later: Hold[] = [];
    while (later.length < count - 1)
      later.push(await setAside(ctx, { ...one, requestId: crypto.randomUUID() }, await offerForOne()));
    return { hold, later, repeated: false };
  });
}
