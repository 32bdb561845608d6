import { and, eq } from 'drizzle-orm';
import { holds, type Receipt } from '#db/schema/billing/wallet.ts';
import { inTransaction } from '#db/transactions.ts';
import type { Services, UserContext } from '#server/platform/context.ts';
import { AppError, codeOf, type ErrorCode } from '#server/platform/errors.ts';
import { capture, release } from './close-hold.ts';
import { reserve, type Charge, type Hold } from './reserve.ts';

export interface PaidWork<Product> {
  /** Calls providers. No transaction or lock is open. */
  produce(signal: AbortSignal): Promise<Product>;
  /** Runs in the transaction that takes the money, with the user's lock. */
  save(product: Product, hold: Hold): Promise<Receipt>;
}

const settling = new Set<string>();

export function isBeingSettled(holdId: string): boolean {
  return settling.has(holdId);
}

/** The second half of `paid`, for work that goes on after its request has been answered. */
export async function settle<Product>(
  services: Services,
  hold: Hold,
  work: PaidWork<Product>,
): Promise<Receipt> {
  settling.add(hold.id);
  try {
    const product = await work.produce(services.tasks.stopping);
    return await capture(services, hold, () => work.save(product, hold));
  } catch (error) {
    // Inside a caller's transaction, its rollback undoes the reservation.
    if (!inTransaction()) await release(services, hold, codeOf(error));
    throw error;
  } finally {
    settling.delete(hold.id);
  }
}

export interface PaidSeries<Item, Product> {
  produce(item: Item, signal: AbortSignal): Promise<Product>;
  /** Whether nothing more is wanted after this one. */
  isLast(product: Product): boolean;
  /** `next` is the item that will follow it, if any. */
  save(product: Product, item: Item, next: Item | undefined): Promise<Receipt>;
}

/** Settles holds in their order. What was delivered stays paid for, and all the rest goes back, however it ends. */
export async function settleEach<Item extends { hold: Hold }, Product>(
  services: Services,
  items: Item[],
  work: PaidSeries<Item, Product>,
): Promise<void> {
  for (const { hold } of items) settling.add(hold.id);
  try {
    for (const [index, item] of items.entries()) {
      const rest = items.slice(index + 1);
      await settle(services, item.hold, {
        produce: (signal) => work.produce(item, signal),
        async save(product) {
          if (work.isLast(product))
            for (const { hold } of rest.splice(0)) await release(services, hold, 'wallet.interrupted');
          return work.save(product, item, rest[0]);
        },
      });
      if (rest.length === 0) return;
    }
  } catch (error) {
    for (const { hold } of items) await release(services, hold, codeOf(error));
    throw error;
  } finally {
    for (const { hold } of items) settling.delete(hold.id);
  }
}

function firstOutcome(hold: Hold): Receipt {
  if (hold.receipt) return hold.receipt;
  throw new AppError((hold.failure as ErrorCode | null) ?? 'wallet.inProgress', { status: 409 });
}

/**
 * Every paid action: reserve, produce, then save and take the money together. On any failure it goes back.
 * One that calls no provider may run inside the caller's transaction.
 */
export async function paid<Product>(
  ctx: UserContext,
  charge: Charge,
  work: PaidWork<Product>,
): Promise<Receipt> {
  const { hold, repeated } = await reserve(ctx, charge);
  return repeated ? firstOutcome(hold) : settle(ctx, hold, work);
}

/** A worker makes an open hold its own, so that the hold lives and dies with it. */
export async function adoptHold({ db, instance }: Services, holdId: string): Promise<Hold | undefined> {
  const [hold] = await db
    .update(holds)
    .set({ owner: instance })
    .where(and(eq(holds.id, holdId), eq(holds.state, 'held')))
    .returning();
  return hold;
}
