import { eq, lt, sql } from 'drizzle-orm';
import { prepared, type Slots } from '#db/prepared.ts';
import { rateLimits } from '#db/schema/platform.ts';
import { only } from '#db/sql.ts';
import { after, hour, minute } from '#domain/time.ts';
import type { Services } from './context.ts';
import { AppError } from './errors.ts';
import type { Keys } from './keys.ts';
import type { Schedule } from './schedules.ts';

export interface RateLimit {
  name: string;
  hits: number;
  windowMs: number;
}

// A keyed hash, because a subject can be an email or an address.
const keyOf = (keys: Keys, limit: RateLimit, subject: string): string =>
  keys.hash('rate-limit', `${limit.name}:${subject}`);

const countHit = prepared((db, { key, now, until, count }: Slots<'key' | 'now' | 'until' | 'count'>) => {
  const lapsed = sql`${rateLimits.resetsAt} <= ${now}`;
  return db
    .insert(rateLimits)
    .values({ key, hits: sql`${count}`, resetsAt: sql`${until}` })
    .onConflictDoUpdate({
      target: rateLimits.key,
      set: {
        hits: sql`case when ${lapsed} then 0 else ${rateLimits.hits} end + excluded.hits`,
        resetsAt: sql`case when ${lapsed} then excluded.resets_at else ${rateLimits.resetsAt} end`,
      },
    })
    .returning();
});

/** Counts a hit, or several, in the database, so that every instance shares the limit. Call it outside a transaction. */
export async function enforce(
  { db, clock, config, keys }: Services,
  limit: RateLimit,
  subject: string,
  count = 1,
): Promise<void> {
  const now = clock.now();
  const hit = {
    key: keyOf(keys, limit, subject),
    count,
    now: now.toISOString(),
    until: after(now, limit.windowMs).toISOString(),
  };
  const { hits, resetsAt } = only(await countHit(db, hit));
  if (hits <= limit.hits * config.rateLimitFactor) return;
  const minutes = Math.ceil((resetsAt.getTime() - now.getTime()) / minute);
  throw new AppError('server.tooManyRequests', { status: 429, params: { minutes } });
}

/** For an allowance, rather than a guard against guessing: the hits are given back unless `work` is done. */
export async function withAllowance<Result>(
  services: Services,
  limit: RateLimit,
  subject: string,
  work: () => Promise<Result>,
  count = 1,
): Promise<Result> {
  const { db, keys } = services;
  try {
    await enforce(services, limit, subject, count);
    return await work();
  } catch (error) {
    await db
      .update(rateLimits)
      .set({ hits: sql`greatest(${rateLimits.hits} - ${count}, 0)` })
      .where(eq(rateLimits.key, keyOf(keys, limit, subject)));
    throw error;
  }
}

export async function forgive({ db, keys }: Services, limit: RateLimit, subject: string): Promise<void> {
  await db.delete(rateLimits).where(eq(rateLimits.key, keyOf(keys, limit, subject)));
}

export const pruneRateLimits: Schedule = {
  name: 'prune-rate-limits',
  everyMs: hour,
  run: ({ db, clock }) => db.delete(rateLimits).where(lt(rateLimits.resetsAt, clock.now())),
};
