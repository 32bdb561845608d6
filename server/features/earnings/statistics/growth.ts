import { gte } from 'drizzle-orm';
import { z } from 'zod';
import { newVisitors, type Step } from '#db/schema/earnings/statistics.ts';
import { total } from '#db/sql.ts';
import { retentionDays } from '#domain/earnings/statistics.ts';
import { addDays, daysUpTo } from '#domain/time.ts';
import type { Services } from '#server/platform/context.ts';
import { period } from './daily-figures.ts';
import { stepsOf, type DatedStep } from './daily-steps.ts';
import { takesTestPayments } from './overview.ts';

const weeksShown = 12;

export const growthInput = z.object({ days: period }).prefault({});

export const growthOutput = z.object({
  /** New browsers in the period, those who signed up in it, and how many of those have chatted and paid. */
  funnel: z.object({ visited: z.number(), joined: z.number(), chatted: z.number(), paid: z.number() }),
  /** By the Monday of the week in which they signed up, newest first. A week without sign-ups is left out. */
  weeks: z.array(
    z.object({
      monday: z.string(),
      joined: z.number(),
      /** `due` are the members for whom that day is over. */
      retention: z.array(z.object({ after: z.number(), due: z.number(), returned: z.number() })),
    }),
  ),
});

function mondayOf(day: string): string {
  return addDays(day, -((new Date(day).getUTCDay() + 6) % 7));
}

const sum = (steps: DatedStep[], wanted: Step['step']): number =>
  steps.reduce((all, { step, value }) => all + (step === wanted ? value : 0), 0);

export async function readGrowth(
  services: Services,
  { days }: z.output<typeof growthInput>,
): Promise<z.input<typeof growthOutput>> {
  const today = services.clock.today();
  const start = addDays(today, 1 - days);
  const steps = await stepsOf(services, daysUpTo(today, Math.max(days, weeksShown * 7)));
  const [visitors] = await services.db
    .select({ count: total(newVisitors.count) })
    .from(newVisitors)
    .where(gte(newVisitors.day, start));
  const recent = steps.filter(({ joinedOn }) => joinedOn >= start);

  const weeks = Array.from({ length: weeksShown }, (_unused, back) => {
    const monday = addDays(mondayOf(today), -7 * back);
    const sunday = addDays(monday, 6);
    const own = steps.filter(({ joinedOn }) => joinedOn >= monday && joinedOn <= sunday);
    const retention = retentionDays.map((after) => {
      const due = own.filter(({ joinedOn }) => addDays(joinedOn, after) < today);
      const onTheDay = due.filter(({ joinedOn, day }) => addDays(joinedOn, after) === day);
      return { after, due: sum(due, 'joined'), returned: sum(onTheDay, 'returned') };
    });
    return { monday, joined: sum(own, 'joined'), retention };
  });
  return {
    funnel: {
      visited: visitors?.count ?? 0,
      joined: sum(recent, 'joined'),
      chatted: sum(recent, 'chatted'),
      paid: sum(recent, takesTestPayments(services) ? 'paidOrTried' : 'paid'),
    },
    weeks: weeks.filter(({ joined }) => joined > 0),
  };
}
