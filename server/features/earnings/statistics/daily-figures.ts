import { count, eq, inArray, type SQL } from 'drizzle-orm';
import type { AnyPgColumn } from 'drizzle-orm/pg-core';
import { z } from 'zod';
import { isOnDay } from '#db/calendar.ts';
import { users, visits } from '#db/schema/accounts/accounts.ts';
import { modelCalls } from '#db/schema/ai/models.ts';
import { analyticsEvents } from '#db/schema/base/analytics.ts';
import { dailyFigures, type Figure } from '#db/schema/earnings/statistics.ts';
import { total } from '#db/sql.ts';
import { dashboardPeriods, defaultPeriod } from '#domain/earnings/statistics.ts';
import { addDays, after, dayOf, hour } from '#domain/time.ts';
import { wonSpentOn } from '#server/features/billing/index.ts';
import type { Services } from '#server/platform/context.ts';
import type { Schedule } from '#server/platform/schedules.ts';

async function countDay(services: Services, day: string): Promise<Figure[]> {
  const { db, config } = services;
  const within = (moment: AnyPgColumn): SQL => isOnDay(moment, day, config.timeZone);
  const events = await db
    .select({ key: analyticsEvents.name, value: count() })
    .from(analyticsEvents)
    .where(within(analyticsEvents.createdAt))
    .groupBy(analyticsEvents.name);
  const purposes = await db
    .select({ key: modelCalls.purpose, calls: count(), cost: total(modelCalls.costMicros) })
    .from(modelCalls)
    .where(within(modelCalls.createdAt))
    .groupBy(modelCalls.purpose);
  const spent = await wonSpentOn(services, day);
  return [
    { metric: 'signUps', key: '', value: await db.$count(users, within(users.createdAt)) },
    { metric: 'activeUsers', key: '', value: await db.$count(visits, eq(visits.day, day)) },
    ...events.map((event): Figure => ({ metric: 'events', ...event })),
    ...purposes.flatMap(({ key, calls, cost }): Figure[] => [
      { metric: 'calls', key, value: calls },
      { metric: 'costMicros', key, value: cost },
    ]),
    ...spent.map(({ entryPoint, won }): Figure => ({ metric: 'spentWon', key: entryPoint, value: won })),
  ];
}

/** A day is stored once it has been over for an hour, by when its last transactions have ended. */
export function firstOpenDay({ clock, config }: Services): string {
  return dayOf(after(clock.now(), -hour), config.timeZone);
}

export async function figuresOf(services: Services, days: string[]): Promise<(Figure & { day: string })[]> {
  const { db } = services;
  const known = await db.select().from(dailyFigures).where(inArray(dailyFigures.day, days));
  for (const day of days.filter((wanted) => !known.some((row) => row.day === wanted))) {
    const isOver = day < firstOpenDay(services);
    const row = { day, figures: await countDay(services, day) };
    if (isOver) await db.insert(dailyFigures).values(row).onConflictDoNothing();
    known.push(row);
  }
  return known.flatMap(({ day, figures }) => figures.map((figure) => ({ ...figure, day })));
}

/** Counts yesterday ahead of the overview, which then only has today left to count. */
export const storeDailyFigures: Schedule = {
  name: 'store-daily-figures',
  everyMs: hour,
  run: (services) => figuresOf(services, [addDays(firstOpenDay(services), -1)]),
};

/** How many days are charted, today included. */
export const period = z.literal(dashboardPeriods).default(defaultPeriod);

/** One value for each day of the period. */
export const series = z.array(z.number());

export function seriesOf(days: string[], counted: { day: string; value: number }[]): number[] {
  const sums = new Map<string, number>();
  for (const { day, value } of counted) sums.set(day, (sums.get(day) ?? 0) + value);
  return days.map((day) => sums.get(day) ?? 0);
}
