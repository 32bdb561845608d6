import { z } from 'zod';
import { lots } from '#db/schema/billing/wallet.ts';
import { lockUser } from '#db/sql.ts';
import { assets } from '#domain/money.ts';
import { after, hour } from '#domain/time.ts';
import type { Services } from '#server/platform/context.ts';
import { findEvent, hashRequest, move, recordEvent, type JournalEvent } from './journal.ts';

export const granted = z.object({
  asset: z.enum(assets),
  amount: z.int().min(1).max(100_000_000),
  /** Null never expires. */
  expiresInHours: z
    .int()
    .min(1)
    .max(24 * 3650)
    .nullable(),
});
export type Granted = z.output<typeof granted>;

export interface Grant {
  userId: string;
  /** Granting with the same key again does nothing. */
  key: string;
  reason: string;
  /** An item with `paidWon` was bought; any other was given. */
  items: (Granted & { paidWon?: number })[];
  /** What was bought cost no real money, so it counts for no won. */
  isMock?: boolean;
}

export function grant(
  services: Services,
  { userId, key, reason, items, isMock }: Grant,
): Promise<{ journalId: number; repeated: boolean }> {
  const { db, clock } = services;
  const event: JournalEvent = {
    userId,
    kind: 'grant',
    reason,
    key: `grant:${key}`,
    requestHash: hashRequest(items),
  };

  return db.transaction(async () => {
    await lockUser(db, userId);
    const earlier = await findEvent(services, event);
    if (earlier !== undefined) return { journalId: earlier, repeated: true };

    const journalId = await recordEvent(services, event);
    const newLots = items.map(({ asset, amount, expiresInHours, paidWon }): typeof lots.$inferInsert => ({
      userId,
      grantId: journalId,
      asset,
      amount,
      source: paidWon === undefined ? 'given' : isMock ? 'mock' : 'bought',
      paidWon: isMock ? 0 : paidWon,
      expiresAt: expiresInHours === null ? null : after(clock.now(), expiresInHours * hour),
    }));
    if (newLots.length > 0) {
      const portions = await db
        .insert(lots)
        .values(newLots)
        .returning({ lotId: lots.id, asset: lots.asset, amount: lots.amount });
      await move(services, journalId, portions, 'issued', 'available');
    }
    return { journalId, repeated: false };
  });
}
