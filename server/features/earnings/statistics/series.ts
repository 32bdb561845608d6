import { z } from 'zod';
import { dashboardPeriods, defaultPeriod } from '#domain/earnings/statistics.ts';

/** How many days are charted, today included. */
export const period = z.literal(dashboardPeriods).default(defaultPeriod);

/** One value for each day of the period. */
export const series = z.array(z.number());

export function seriesOf(days: string[], counted: { day: string; value: number }[]): number[] {
  const sums = new Map<string, number>();
  for (const { day, value } of counted) sums.set(day, (sums.get(day) ?? 0) + value);
  return days.map((day) => sums.get(day) ?? 0);
}
