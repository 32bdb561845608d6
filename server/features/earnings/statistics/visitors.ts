import { sql } from 'drizzle-orm';
import { isbot } from 'isbot';
import type { Db } from '#db/connection.ts';
import { newVisitors } from '#db/schema/earnings/statistics.ts';
import { day, minute } from '#domain/time.ts';
import type { RequestContext } from '#server/platform/context.ts';
import type { Schedule } from '#server/platform/schedules.ts';

/** Its value is the same for everyone, so it tells no browser from another. */
const seenCookie = 'inyeon_seen';

/** What each site in this process has counted since it last wrote, by day. */
const unwritten = new WeakMap<Db, Map<string, number>>();

function add(db: Db, today: string, count: number): void {
  const counts = unwritten.get(db) ?? new Map<string, number>();
  unwritten.set(db, counts.set(today, (counts.get(today) ?? 0) + count));
}

/** Call it for each page that someone opens. It counts a guest's browser once, and touches no table. */
export function countVisitor({ db, clock, user, request }: RequestContext): void {
  if (request.cookie(seenCookie) || !request.userAgent || isbot(request.userAgent)) return;
  request.setCookie(seenCookie, '1', 365 * day);
  if (!user) add(db, clock.today(), 1);
}

export const storeVisitors: Schedule = {
  name: 'store-visitors',
  everyMs: minute,
  isLocal: true,
  async run({ db }) {
    const counts = unwritten.get(db);
    if (!counts) return;
    unwritten.delete(db);
    try {
      await db
        .insert(newVisitors)
        .values([...counts].map(([on, count]) => ({ day: on, count })))
        .onConflictDoUpdate({
          target: newVisitors.day,
          set: { count: sql`${newVisitors.count} + excluded.count` },
        });
    } catch (error) {
      for (const [on, count] of counts) add(db, on, count);
      throw error;
    }
  },
};
