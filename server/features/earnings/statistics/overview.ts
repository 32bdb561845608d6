import { and, gte, sql } from 'drizzle-orm';
import { z } from 'zod';
import { dayIn, startOfDay } from '#db/calendar.ts';
import { orders } from '#db/schema/billing/shop.ts';
import type { Figure } from '#db/schema/earnings/statistics.ts';
import { total } from '#db/sql.ts';
import { wonPerDollar } from '#domain/earnings/statistics.ts';
import { addDays, daysUpTo } from '#domain/time.ts';
import type { Services } from '#server/platform/context.ts';
import { figuresOf, period, series, seriesOf } from './daily-figures.ts';

/** The first match groups an entry point, or a model call's purpose, under the feature that it serves. */
const features = [
  ['chat', /^(chat|memory|group)-|^character-chat-/],
  ['images', /image|illustration|cover/],
  ['characters', /^character-/],
  ['tarot', /^tarot-/],
  ['projects', /^(world|relationships|project|cast)-/],
  ['bible', /^(bible|continuity)-/],
  ['episodeSales', /^episode-purchase$/],
  ['tips', /^tip$/],
  ['writing', /episode|enhance/],
  ['other', /^/],
] as const;

const featureOf = (key: string): string | undefined => features.find(([, pattern]) => pattern.test(key))?.[0];

export const overviewInput = z
  .object({ days: period, wonPerDollar: z.int().min(1).max(wonPerDollar.max).optional() })
  .prefault({});

/** Money is in won. */
export const overviewOutput = z.object({
  days: z.array(z.string()),
  signUps: series,
  activeUsers: series,
  events: series,
  payments: series,
  modelCost: series,
  hasMockPayments: z.boolean(),
  wonPerDollar: z.number(),
  eventTotals: z.array(z.object({ name: z.string(), count: z.number() })),
  features: z.array(
    z.object({
      feature: z.enum(features.map(([name]) => name)),
      calls: z.number(),
      cost: z.number(),
      revenue: z.number(),
    }),
  ),
});

const sum = (figures: Figure[]): number => figures.reduce((all, { value }) => all + value, 0);

/** Mock payments are charted only while the site is being tried out. */
export function takesTestPayments(services: Services): boolean {
  return services.payments.some(({ isTest }) => isTest);
}

export async function readOverview(
  services: Services,
  input: z.output<typeof overviewInput>,
): Promise<z.input<typeof overviewOutput>> {
  const { db, clock, config } = services;
  const today = clock.today();
  const days = daysUpTo(today, input.days);
  const figures = await figuresOf(services, days);
  // A refund changes the day on which its order was paid, so payments are never stored with the other figures.
  const payments = await db
    .select({
      day: dayIn(orders.paidAt, config.timeZone),
      currency: orders.currency,
      isTest: orders.isTest,
      amount: total(sql`${orders.amount} - ${orders.refundedAmount}`),
    })
    .from(orders)
    .where(
      and(
        gte(orders.paidAt, startOfDay(addDays(today, 1 - input.days), config.timeZone)),
        takesTestPayments(services) ? undefined : sql`${orders.isTest} is not true`,
      ),
    )
    .groupBy(sql`1, 2, 3`);

  const of = (metric: Figure['metric']): typeof figures =>
    figures.filter((figure) => figure.metric === metric);
  const rate = input.wonPerDollar ?? services.config.costing.wonPerUsd;
  const toWon = (dollars: number): number => Math.round(dollars * rate);
  return {
    days,
    signUps: seriesOf(days, of('signUps')),
    activeUsers: seriesOf(days, of('activeUsers')),
    events: seriesOf(days, of('events')),
    payments: seriesOf(
      days,
      payments.map(({ day, currency, amount }) => ({
        day,
        value: currency === 'KRW' ? amount : toWon(amount / 100),
      })),
    ),
    modelCost: seriesOf(days, of('costMicros')).map((micros) => toWon(micros / 1e6)),
    hasMockPayments: payments.some(({ isTest }) => isTest),
    wonPerDollar: rate,
    eventTotals: [...new Set(of('events').map(({ key }) => key))]
      .map((name) => ({ name, count: sum(of('events').filter(({ key }) => key === name)) }))
      .sort((a, b) => b.count - a.count),
    features: features
      .map(([feature]) => {
        const own = (metric: Figure['metric']): number =>
          sum(of(metric).filter(({ key }) => featureOf(key) === feature));
        return {
          feature,
          calls: own('calls'),
          cost: toWon(own('costMicros') / 1e6),
          revenue: own('spentWon'),
        };
      })
      .filter(({ calls, revenue }) => calls > 0 || revenue !== 0),
  };
}
