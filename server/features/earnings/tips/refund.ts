import { and, eq, isNull } from 'drizzle-orm';
import type { z } from 'zod';
import { settlements } from '#db/schema/earnings/sales.ts';
import { tips } from '#db/schema/earnings/tips.ts';
import { lockUser } from '#db/sql.ts';
import { id } from '#domain/schemas.ts';
import { notify, recordAdminAction } from '#server/features/base/index.ts';
import { refundSpend } from '#server/features/billing/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { refundInput } from '../sales/refund.ts';
import { cancelSale } from '../sales/settlements.ts';

export const tipRefundInput = refundInput.pick({ reason: true }).extend({ tipId: id });

/** Returns the cash and takes back the author's revenue, together. */
export function refundTip(
  ctx: UserContext,
  { tipId, reason }: z.output<typeof tipRefundInput>,
): Promise<void> {
  const { db, clock } = ctx;
  return db.transaction(async () => {
    const [tip] = await db.select().from(tips).where(eq(tips.id, tipId));
    if (!tip) throw new AppError('tips.notFound', { status: 404 });
    const { userId, amount } = tip;
    await lockUser(db, userId);
    const [refunded] = await db
      .update(tips)
      .set({ refundedAt: clock.now() })
      .where(and(eq(tips.id, tipId), isNull(tips.refundedAt)))
      .returning();
    if (!refunded) throw new AppError('tips.alreadyRefunded', { status: 409 });
    await refundSpend(ctx, tip.id);
    await cancelSale(ctx, eq(settlements.tipId, tipId), reason);
    await notify(ctx, [userId], {
      kind: 'tipRefunded',
      subject: tip.id,
      params: { amount },
      url: '/payment-history',
    });
    await recordAdminAction(ctx, 'tips.refund', tip.id, { reason, userId, amount });
  });
}
