import { and, eq, exists, lte, ne, or, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import { prepared, preparedInsert, type Slots } from '#db/prepared.ts';
import { modelReservations as reservations, modelSpend } from '#db/schema/ai/models.ts';
import { holds } from '#db/schema/billing/wallet.ts';
import { lock, lockUser, only } from '#db/sql.ts';
import { after, minute, second } from '#domain/time.ts';
import { assertMaySendAbroad } from '#server/features/accounts/index.ts';
import type { Services, UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import type { Schedule } from '#server/platform/schedules.ts';
import { readLimits, type Amounts } from './caps.ts';

export type Reservation = Pick<typeof reservations.$inferSelect, 'id' | 'isPaid' | 'costMicros'>;

/** As long as a hold. It matters only when a process dies. */
const lifetimeMs = 30 * minute;
/** More than can be let in at one moment. While this many would fit, none has to wait for the others. */
const crowd = 200;

/** Spent today, or reserved. One statement, so that a cost which moves from the one to the other is never missed. */
const readCommitted = prepared((db, { day, userId, now }: Slots<'day' | 'userId' | 'now'>) => {
  const sum = (scope: string | SQLWrapper, isAmong: SQLWrapper): SQL<number> =>
    sql`coalesce(sum(${reservations.costMicros}) filter (where ${isAmong}), 0) + coalesce((${db
      .select({ spent: modelSpend.costMicros })
      .from(modelSpend)
      .where(and(eq(modelSpend.day, day), eq(modelSpend.scope, scope)))}), 0)`.mapWith(Number);
  return db
    .select({
      site: sum('site', sql`true`),
      unpaid: sum('unpaid', sql`not ${reservations.isPaid}`),
      user: sum(userId, eq(reservations.userId, userId)),
    })
    .from(reservations)
    .where(sql`${reservations.expiresAt} > ${now}`);
});

async function roomFor(ctx: UserContext, isPaid: boolean): Promise<Amounts> {
  const { db, clock, user } = ctx;
  const [limits, used] = await Promise.all([
    readLimits(ctx),
    readCommitted(db, { day: clock.today(), userId: user.id, now: clock.now().toISOString() }).then(only),
  ]);
  // Exempt calls and low estimates can take unpaid work past its share. That never comes out of paid work's.
  const overrun = isPaid ? Math.max(0, used.unpaid - limits.unpaid) : 0;
  return {
    site: limits.site - used.site + overrun,
    unpaid: isPaid ? Infinity : limits.unpaid - used.unpaid,
    user: limits.user - used.user,
  };
}

const insert = preparedInsert<typeof reservations.$inferInsert, unknown>((db, row) =>
  db.insert(reservations).values(row),
);

/** Lets work in if all of it fits under every cap. Part of the open transaction. */
export async function admit(ctx: UserContext, { id, isPaid, costMicros }: Reservation): Promise<void> {
  const { db, clock, user } = ctx;
  assertMaySendAbroad(ctx);

  function assertFits(room: Amounts): void {
    for (const scope of ['site', 'user', 'unpaid'] as const)
      if (room[scope] < Math.max(costMicros, 1))
        throw new AppError(`server.${scope}CapReached`, { status: 429 });
  }

  if (costMicros === 0) return assertFits(await roomFor(ctx, isPaid));
  await db.transaction(async () => {
    await lockUser(db, user.id);
    const room = await roomFor(ctx, isPaid);
    assertFits(room);
    if (Math.min(room.site, room.unpaid) < crowd * costMicros) {
      await lock(db, 'model-caps');
      assertFits(await roomFor(ctx, isPaid));
    }
    const expiresAt = after(clock.now(), lifetimeMs);
    await insert(db, { id, userId: user.id, costMicros, isPaid, expiresAt });
  });
}

const read = prepared((db, { id }: Slots<'id'>) =>
  db.select().from(reservations).where(eq(reservations.id, id)),
);

export async function findReservation({ db }: Services, id: string): Promise<Reservation | undefined> {
  return (await read(db, { id }))[0];
}

const reduce = prepared((db, { id, spent }: Slots<'id' | 'spent'>) =>
  db
    .update(reservations)
    .set({ costMicros: sql`greatest(0, ${reservations.costMicros} - ${spent})` })
    .where(eq(reservations.id, id)),
);

export async function drawOn({ db }: Services, reservation: Reservation, spent: number): Promise<void> {
  reservation.costMicros -= spent;
  await reduce(db, { id: reservation.id, spent });
}

const remove = prepared((db, { id }: Slots<'id'>) => db.delete(reservations).where(eq(reservations.id, id)));

/** Never fails the work that it follows, since the sweep gets what is left. */
export async function release({ db, log }: Services, id: string): Promise<void> {
  await remove(db, { id }).catch((error: unknown) =>
    log.warn({ error }, 'a reservation was left for the sweep'),
  );
}

export const sweepReservations: Schedule = {
  name: 'sweep-model-reservations',
  everyMs: 10 * second,
  run({ db, clock }) {
    const endedHold = db
      .select()
      .from(holds)
      .where(and(eq(holds.id, reservations.id), ne(holds.state, 'held')));
    return db.delete(reservations).where(or(lte(reservations.expiresAt, clock.now()), exists(endedHold)));
  },
};
