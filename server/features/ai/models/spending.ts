import { and, eq, inArray, sql } from 'drizzle-orm';
import { z } from 'zod';
import { prepared, preparedInsert, type Slots } from '#db/prepared.ts';
import { users } from '#db/schema/accounts/accounts.ts';
import { modelCalls, modelSpend } from '#db/schema/ai/models.ts';
import { notify } from '#server/features/base/index.ts';
import type { Services, UserContext } from '#server/platform/context.ts';
import { caps, microsPerDollar, readCaps, readLimits } from './caps.ts';

const alertPercent = 80;

const addSpend = prepared(
  (db, { day, userId, costMicros }: Slots<'day' | 'userId' | 'costMicros'>, isPaid: boolean) =>
    db
      .insert(modelSpend)
      .values([userId, 'site', ...(isPaid ? [] : ['unpaid'])].map((scope) => ({ day, scope, costMicros })))
      .onConflictDoUpdate({
        target: [modelSpend.day, modelSpend.scope],
        set: { costMicros: sql`${modelSpend.costMicros} + excluded.cost_micros` },
      })
      .returning(),
);

/** Once a day for each cap, and again if it is raised and the spending catches up. */
async function alertAdmins(services: Services, totals: (typeof modelSpend.$inferSelect)[]): Promise<void> {
  const limits = await readLimits(services);
  for (const { day, scope, costMicros } of totals) {
    if (scope !== 'site' && scope !== 'unpaid') continue;
    if (costMicros * 100 < limits[scope] * alertPercent) continue;
    const admins = await services.db.select({ id: users.id }).from(users).where(eq(users.staffRole, 'admin'));
    await notify(
      services,
      admins.map(({ id }) => id),
      {
        kind: `${scope}CapNear`,
        subject: `${day}:${limits[scope]}`,
        params: { percent: alertPercent, cap: limits[scope] / microsPerDollar },
        url: '/admin/health',
        isImportant: true,
      },
    );
  }
}

type Call = Omit<typeof modelCalls.$inferInsert, 'userId' | 'createdAt'>;

const insertCall = preparedInsert<typeof modelCalls.$inferInsert, unknown>((db, call) =>
  db.insert(modelCalls).values(call),
);

/** Outside the paid action's transaction, so that a refunded attempt counts too. */
export async function recordCall(ctx: UserContext, call: Call, isPaid: boolean): Promise<void> {
  const { db, clock, user } = ctx;
  const costMicros = Math.ceil(call.costMicros);
  await insertCall(db, { ...call, costMicros, userId: user.id, createdAt: clock.now() });
  if (costMicros === 0) return;
  await alertAdmins(ctx, await addSpend(db, { day: clock.today(), userId: user.id, costMicros }, isPaid));
}

export const spending = z.object({ caps, todayUsd: z.number(), unpaidUsd: z.number() });

export async function spendingToday(services: Services): Promise<z.input<typeof spending>> {
  const rows = await services.db
    .select()
    .from(modelSpend)
    .where(and(eq(modelSpend.day, services.clock.today()), inArray(modelSpend.scope, ['site', 'unpaid'])));
  const dollars = (scope: string): number =>
    (rows.find((row) => row.scope === scope)?.costMicros ?? 0) / microsPerDollar;
  return { caps: await readCaps(services), todayUsd: dollars('site'), unpaidUsd: dollars('unpaid') };
}
