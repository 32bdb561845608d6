import { AsyncLocalStorage } from 'node:async_hooks';
import { isPaying } from '#server/features/billing/index.ts';
import type { Services, UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { providerFor } from '#server/providers/model/index.ts';
import type { CallSize, ModelProvider, Tier } from '#server/providers/model/types.ts';
import { admit, drawOn, findReservation, release, type Reservation } from './reservations.ts';

/** Every call that a piece of work is expected to make, on the generous side. */
export type Workload = (CallSize | 'picture')[];

export function providerOf(services: Services, tier: Tier): ModelProvider {
  const provider = providerFor(services, tier);
  if (!provider) throw new AppError('server.modelUnavailable', { status: 503 });
  return provider;
}

function costOf(services: Services, workload: Workload): number {
  return workload.reduce(
    (sum, call) =>
      sum +
      (call === 'picture' ? services.images.dearestMicros : providerOf(services, call.tier).costOf(call)),
    0,
  );
}

/** The reservation of the work that is running, which its calls draw on however deep they are made. */
const running = new AsyncLocalStorage<{ reservation?: Reservation }>();

async function drawingOn<Result>(
  services: Services,
  reservation: Reservation,
  work: () => Promise<Result>,
): Promise<Result> {
  const scope: { reservation?: Reservation } = { reservation };
  const isStored = reservation.costMicros > 0;
  try {
    return await running.run(scope, work);
  } finally {
    // A background task that the work began can outlive it.
    scope.reservation = undefined;
    if (isStored) await release(services, reservation.id);
  }
}

/** In the transaction that makes the hold, so that a refusal takes nothing. Run the work in `withReservedCost`. */
export async function reserveCost(ctx: UserContext, holdId: string, workload: Workload): Promise<void> {
  await admit(ctx, { id: holdId, isPaid: await isPaying(ctx), costMicros: costOf(ctx, workload) });
}

export async function withReservedCost<Result>(
  services: Services,
  holdId: string,
  work: () => Promise<Result>,
): Promise<Result> {
  const reservation = await findReservation(services, holdId);
  return reservation ? drawingOn(services, reservation, work) : work();
}

/** Work with no price is unpaid, whoever asks for it. */
export async function asUnpaid<Result>(
  ctx: UserContext,
  workload: Workload,
  work: () => Promise<Result>,
): Promise<Result> {
  const reservation = { id: crypto.randomUUID(), isPaid: false, costMicros: costOf(ctx, workload) };
  if (workload.length > 0) await admit(ctx, reservation);
  return drawingOn(ctx, reservation, work);
}

export interface Budget {
  isPaid: boolean;
  /** Once the cost is on record, it is no longer reserved. */
  spent(costMicros: number): Promise<void>;
}

/** No cap stops a call whose work has some of its reservation left. Any other has to fit by itself, unless it is exempt. */
export async function withBudget<Result>(
  ctx: UserContext,
  size: Workload[number] | 'exempt',
  call: (budget: Budget) => Promise<Result>,
): Promise<Result> {
  const shared = running.getStore()?.reservation;
  if (shared && shared.costMicros > 0)
    return call({ isPaid: shared.isPaid, spent: (cost) => drawOn(ctx, shared, cost) });

  const budget = { isPaid: shared?.isPaid ?? (await isPaying(ctx)), spent: async () => undefined };
  if (size === 'exempt') return call(budget);
  const own = { id: crypto.randomUUID(), isPaid: budget.isPaid, costMicros: costOf(ctx, [size]) };
  await admit(ctx, own);
  return drawingOn(ctx, own, () => call(budget));
}
