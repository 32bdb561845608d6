import { and, eq, inArray, sql } from 'drizzle-orm';
import { z } from 'zod';
import { prepared, type Slots } from '#db/prepared.ts';
import { modelCalls, modelSpend } from '#db/schema/models.ts';
import type { Services, UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { caps, readCaps } from './caps.ts';

const site = 'site';
const microsPerDollar = 1_000_000;

const readSpend = prepared((db, { day, userId }: Slots<'day' | 'userId'>) =>
  db
    .select()
    .from(modelSpend)
    .where(and(eq(modelSpend.day, day), inArray(modelSpend.scope, [site, userId]))),
);

const addSpend = prepared((db, { day, userId, costMicros }: Slots<'day' | 'userId' | 'costMicros'>) =>
  db
    .insert(modelSpend)
    .values([userId, site].map((scope) => ({ day, scope, costMicros })))
    .onConflictDoUpdate({
      target: [modelSpend.day, modelSpend.scope],
      set: { costMicros: sql`${modelSpend.costMicros} + excluded.cost_micros` },
    }),
);

/** Calls that are already running can still end above a cap. */
export async function assertWithinCaps(ctx: UserContext): Promise<void> {
  const { db, clock, user } = ctx;
  const [limits, rows] = await Promise.all([
    readCaps(ctx),
    readSpend(db, { day: clock.today(), userId: user.id }),
  ]);
  const dollars = (scope: string): number =>
    (rows.find((row) => row.scope === scope)?.costMicros ?? 0) / microsPerDollar;
  if (dollars(site) >= limits.site) throw new AppError('server.siteCapReached', { status: 429 });
  if (dollars(user.id) >= limits.user) throw new AppError('server.userCapReached', { status: 429 });
}

type Call = Omit<typeof modelCalls.$inferInsert, 'userId' | 'createdAt'>;

/** Outside the paid action's transaction, so that a refunded attempt counts too. */
export async function recordCall({ db, clock, user }: UserContext, call: Call): Promise<void> {
  const costMicros = Math.ceil(call.costMicros);
  await db.insert(modelCalls).values({ ...call, costMicros, userId: user.id, createdAt: clock.now() });
  if (costMicros === 0) return;
  await addSpend(db, { day: clock.today(), userId: user.id, costMicros });
}

export const spending = z.object({ caps, todayUsd: z.number() });

export async function spendingToday(services: Services): Promise<z.input<typeof spending>> {
  const [row] = await services.db
    .select()
    .from(modelSpend)
    .where(and(eq(modelSpend.day, services.clock.today()), eq(modelSpend.scope, site)));
  return { caps: await readCaps(services), todayUsd: (row?.costMicros ?? 0) / microsPerDollar };
}
