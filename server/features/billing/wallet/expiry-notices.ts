import { and, asc, eq, gt, inArray, lte, notLike, sql } from 'drizzle-orm';
import { journal, lots } from '#db/schema/billing/wallet.ts';
import { currencies } from '#domain/money.ts';
import { after, day, dayOf, hour } from '#domain/time.ts';
import { notifyInBatches } from '#server/features/base/index.ts';
import type { Schedule } from '#server/platform/schedules.ts';

const daysAhead = 3;

/** One notice for each day on which something runs out. The daily reward is left out, or it would come every day. */
export const warnOfExpiry: Schedule = {
  name: 'warn-of-expiring-bonuses',
  everyMs: hour,
  async run(services) {
    const { db, clock, config } = services;
    const now = clock.now();
    const isDue = and(
      sql`${lots.remaining} > 0`,
      gt(lots.expiresAt, now),
      lte(lots.expiresAt, after(now, daysAhead * day)),
      inArray(lots.asset, [...currencies]),
      notLike(journal.key, '%daily:%'),
    );
    for (let ahead = 0; ahead <= daysAhead; ahead++) {
      const date = dayOf(after(now, ahead * day), config.timeZone);
      const onDate = sql`(${lots.expiresAt} at time zone ${config.timeZone})::date = ${date}::date`;
      await notifyInBatches(
        services,
        { kind: 'bonusExpiring', subject: date, params: { date, context: 'dated' }, url: '/profile' },
        (afterId, limit) =>
          db
            .selectDistinct({ id: lots.userId })
            .from(lots)
            .innerJoin(journal, eq(journal.id, lots.grantId))
            .where(and(isDue, onDate, gt(lots.userId, afterId)))
            .orderBy(asc(lots.userId))
            .limit(limit),
      );
    }
  },
};
