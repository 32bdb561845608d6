import { desc, eq, sql } from 'drizzle-orm';
import { z } from 'zod';
import { users } from '#db/schema/accounts/accounts.ts';
import { adminLog } from '#db/schema/base/admin-log.ts';
import { assets } from '#domain/money.ts';
import { id, timestamp } from '#domain/schemas.ts';
import { recordAdminAction } from '#server/features/base/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { grant } from '../wallet/grant.ts';
import { amount, reason, recipients } from './inputs.ts';
import { findMembers } from './members.ts';

const gift = z.object({
  asset: z.enum(assets),
  amount: amount.min(1),
  /** Null never expires. */
  expiresInDays: z.int().min(1).max(3650).nullable(),
  reason,
});

export const newGrant = gift.extend({ requestId: id, recipients });
export const grantRow = gift.extend({ id, username: z.string(), at: timestamp });

export function giveAssets(
  ctx: UserContext,
  { requestId, recipients, ...detail }: z.output<typeof newGrant>,
): Promise<{ count: number }> {
  const { asset, amount, expiresInDays } = detail;
  const items = [{ asset, amount, expiresInHours: expiresInDays && expiresInDays * 24 }];
  return ctx.db.transaction(async () => {
    const userIds = await findMembers(ctx, recipients, 'recipients');
    for (const userId of userIds) {
      const { repeated } = await grant(ctx, { userId, key: `admin:${requestId}`, reason: 'admin', items });
      if (!repeated) await recordAdminAction(ctx, 'wallet.grant', userId, detail);
    }
    return { count: userIds.length };
  });
}

export async function recentGrants({ db }: UserContext): Promise<z.input<typeof grantRow>[]> {
  const rows = await db
    .select({ id: adminLog.id, username: users.username, at: adminLog.createdAt, detail: adminLog.detail })
    .from(adminLog)
    .innerJoin(users, eq(sql`${users.id}::text`, adminLog.target))
    .where(eq(adminLog.action, 'wallet.grant'))
    .orderBy(desc(adminLog.createdAt))
    .limit(50);
  return rows.map(({ detail, ...row }) => ({ ...row, ...gift.parse(detail) }));
}
