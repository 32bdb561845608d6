import { adminLog } from '#db/schema/base/admin-log.ts';
import { inTransaction } from '#db/transactions.ts';
import type { UserContext } from '#server/platform/context.ts';

/** Belongs in the transaction of the change that it records. */
export async function recordAdminAction(
  { db, clock, user }: UserContext,
  action: string,
  target: string,
  detail: object = {},
): Promise<void> {
  if (!inTransaction()) throw new Error('An admin action is recorded in its own transaction');
  await db.insert(adminLog).values({ actorId: user.id, action, target, detail, createdAt: clock.now() });
}
