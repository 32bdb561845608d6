import { inArray, sql, type SQL } from 'drizzle-orm';
import { dayIn, startOfDay } from '#db/calendar.ts';
import { users, visits } from '#db/schema/accounts/accounts.ts';
import { modelCalls } from '#db/schema/ai/models.ts';
import { orders } from '#db/schema/billing/shop.ts';
import { dailySteps, type Step } from '#db/schema/earnings/statistics.ts';
import { queryRows } from '#db/sql.ts';
import { dashboardPeriods, retentionDays } from '#domain/earnings/statistics.ts';
import { addDays, hour } from '#domain/time.ts';
import type { Services } from '#server/platform/context.ts';
import type { Schedule } from '#server/platform/schedules.ts';
import { firstOpenDay } from './daily-figures.ts';

export type DatedStep = Step & { day: string };

/** It reads only the rows of those days, and an index for whether each was its member's first. */
function countSteps(
  { db, config: { timeZone } }: Services,
  first: string,
  last: string,
): Promise<DatedStep[]> {
  const [from, until] = [startOfDay(first, timeZone), startOfDay(addDays(last, 1), timeZone)];
  const joinedOn = sql`(${dayIn(users.createdAt, timeZone)})::date`;
  const firstTimes = (step: Step['step'], table: SQL, at: SQL, counts: SQL): SQL => sql`
    select ${step}::text, user_id, (${dayIn(sql`at`, timeZone)})::date
    from (select user_id, min(${at}) as at from ${table} where ${counts} and ${at} >= ${from} and ${at} < ${until} group by 1) seen
    where not exists (select from ${table} where user_id = seen.user_id and ${counts} and ${at} < ${from})`;
  return queryRows<DatedStep>(
    db,
    sql`select step, taken.day::text, ${joinedOn}::text as "joinedOn", count(*)::int as value
      from (
        select 'joined', id, ${joinedOn} from ${users} where created_at >= ${from} and created_at < ${until}
        union all select 'returned', user_id, day from ${visits} where day between ${first} and ${last}
        union all ${firstTimes('chatted', sql`${modelCalls}`, sql`created_at`, sql`purpose = 'chat-turn'`)}
        union all ${firstTimes('paid', sql`${orders}`, sql`paid_at`, sql`amount > 0 and is_test is not true`)}
        union all ${firstTimes('paidOrTried', sql`${orders}`, sql`paid_at`, sql`amount > 0`)}
      ) taken (step, user_id, day) join ${users} on ${users.id} = taken.user_id
      where case when step = 'returned' then ${inArray(sql`taken.day - ${joinedOn}`, retentionDays)}
        else taken.day - ${joinedOn} < ${Math.max(...dashboardPeriods)} end
      group by 1, 2, 3`,
  );
}

/** `days` are in order. One that is over is counted once, and stored. */
export async function stepsOf(services: Services, days: string[]): Promise<DatedStep[]> {
  const { db } = services;
  const openFrom = firstOpenDay(services);
  const known = await db.select().from(dailySteps).where(inArray(dailySteps.day, days));
  const missing = days.filter((day) => !known.some((row) => row.day === day));
  const [first, last] = [missing[0], missing.at(-1)];
  const counted = first && last ? await countSteps(services, first, last) : [];
  const rows = missing.map((day) => ({
    day,
    steps: counted
      .filter((step) => step.day === day)
      .map(({ step, joinedOn, value }) => ({ step, joinedOn, value })),
  }));
  const over = rows.filter(({ day }) => day < openFrom);
  if (over.length > 0) await db.insert(dailySteps).values(over).onConflictDoNothing();
  return [...known, ...rows].flatMap(({ day, steps }) => steps.map((step) => ({ ...step, day })));
}

export const storeDailySteps: Schedule = {
  name: 'store-daily-steps',
  everyMs: hour,
  run: (services) => stepsOf(services, [addDays(firstOpenDay(services), -1)]),
};
