import { and, eq, lte, ne, or, sql, type SQL } from 'drizzle-orm';
import { holds, lots } from '#db/schema/wallet.ts';
import { lockUser } from '#db/sql.ts';
import { minute, second } from '#domain/time.ts';
import type { Services } from '#server/platform/context.ts';
import type { Schedule } from '#server/platform/schedules.ts';
import { release } from './close-hold.ts';
import { hashRequest, move, recordEvent } from './journal.ts';
import { hasRemainder } from './lots.ts';

export const releaseAbandonedHolds: Schedule = {
  name: 'release-abandoned-holds',
  everyMs: 10 * second,
  async run(services) {
    const { db, clock, instance } = services;
    // A live instance always has its listening connection open, under its own name.
    const ownerIsGone = and(
      ne(holds.owner, instance),
      sql`not exists (select from pg_stat_activity where application_name = ${holds.owner})`,
    );
    const abandoned = await db
      .select()
      .from(holds)
      .where(and(sql`${holds.state} = 'held'`, or(lte(holds.deadline, clock.now()), ownerIsGone)));
    for (const hold of abandoned) await release(services, hold, 'wallet.interrupted');
  },
};

async function expireLotsOf(services: Services, userId: string, due: SQL | undefined): Promise<void> {
  const { db } = services;
  await db.transaction(async () => {
    await lockUser(db, userId);
    const portions = await db
      .select({ lotId: lots.id, asset: lots.asset, amount: lots.remaining })
      .from(lots)
      .where(and(eq(lots.userId, userId), due));
    if (portions.length === 0) return;
    // A lot can expire twice, when a release returns money to it, so the lot alone is no key.
    const key = `expire:${crypto.randomUUID()}`;
    const journalId = await recordEvent(services, {
      userId,
      kind: 'expire',
      reason: 'expiry',
      key,
      requestHash: hashRequest(portions),
    });
    await move(services, journalId, portions, 'available', 'expired');
  });
}

export const expireLots: Schedule = {
  name: 'expire-lots',
  everyMs: minute,
  async run(services) {
    const due = and(hasRemainder, lte(lots.expiresAt, services.clock.now()));
    const owners = await services.db.selectDistinct({ userId: lots.userId }).from(lots).where(due);
    for (const { userId } of owners) {
      if (services.tasks.stopping.aborted) return;
      await expireLotsOf(services, userId, due);
    }
  },
};
