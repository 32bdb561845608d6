import { and, eq, lte, ne, or, sql, type SQL } from 'drizzle-orm';
import { holds, lots } from '#db/schema/billing/wallet.ts';
import { lockUser } from '#db/sql.ts';
import { minute, second } from '#domain/time.ts';
import type { Services } from '#server/platform/context.ts';
import { hasEnded } from '#server/platform/instances.ts';
import type { Schedule } from '#server/platform/schedules.ts';
import { release } from './close-hold.ts';
import { hashRequest, move, recordEvent } from './journal.ts';
import { hasRemainder } from './lots.ts';
import { isBeingSettled } from './paid.ts';
import { queueOwner, type Hold } from './reserve.ts';

/** One that cannot be released must not keep the others' money. */
async function releaseEach(services: Services, open: Hold[]): Promise<void> {
  for (const hold of open) {
    await release(services, hold, 'wallet.interrupted').catch((error: unknown) =>
      services.log.error({ error, holdId: hold.id }, 'a hold could not be released'),
    );
  }
}

export const releaseAbandonedHolds: Schedule = {
  name: 'release-abandoned-holds',
  everyMs: 10 * second,
  async run(services) {
    const { db, clock } = services;
    const ownerIsGone = and(ne(holds.owner, queueOwner), hasEnded(services, holds.owner));
    const abandoned = await db
      .select()
      .from(holds)
      .where(and(sql`${holds.state} = 'held'`, or(lte(holds.deadline, clock.now()), ownerIsGone)));
    await releaseEach(services, abandoned);
  },
};

const strayAfterMs = 15 * second;
/** For each process, its open holds that nothing was settling at the last look, and since when. */
const idleHolds = new Map<string, Map<string, number>>();

/** A lost database connection can leave a hold open in a live process: its release failed, or its commit was never heard of. */
export const releaseStrayHolds: Schedule = {
  name: 'release-stray-holds',
  everyMs: 10 * second,
  isLocal: true,
  async run(services) {
    const { db, instance } = services;
    const own = await db
      .select()
      .from(holds)
      .where(and(sql`${holds.state} = 'held'`, eq(holds.owner, instance)));
    const [now, before] = [performance.now(), idleHolds.get(instance)];
    const idle = own
      .filter(({ id }) => !isBeingSettled(id))
      .map((hold) => ({ hold, since: before?.get(hold.id) ?? now }));
    idleHolds.set(instance, new Map(idle.map(({ hold, since }) => [hold.id, since])));
    await releaseEach(
      services,
      idle.flatMap(({ hold, since }) => (now - since >= strayAfterMs ? [hold] : [])),
    );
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
