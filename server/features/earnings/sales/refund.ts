import { and, eq, isNull } from 'drizzle-orm';
import { z } from 'zod';
import { purchases, settlements } from '#db/schema/earnings/sales.ts';
import { episodes, novels } from '#db/schema/novels/novels.ts';
import { lockUser, only } from '#db/sql.ts';
import { saleLimits } from '#domain/earnings/limits.ts';
import { id, line } from '#domain/schemas.ts';
import { notify, recordAdminAction } from '#server/features/base/index.ts';
import { refundSpend } from '#server/features/billing/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { purchaseChanged } from './buy.ts';
import { cancelSale } from './settlements.ts';

export const refundInput = z.object({
  purchaseId: id,
  reason: line({ min: 1, max: saleLimits.refundReason }),
});

/** Returns the cash, ends access and takes back the author's revenue, together. */
export function refundPurchase(
  ctx: UserContext,
  { purchaseId, reason }: z.output<typeof refundInput>,
): Promise<void> {
  const { db, clock } = ctx;
  return db.transaction(async () => {
    const [purchase] = await db.select().from(purchases).where(eq(purchases.id, purchaseId));
    if (!purchase) throw new AppError('sales.notFound', { status: 404 });
    await lockUser(db, purchase.userId);
    const [refunded] = await db
      .update(purchases)
      .set({ refundedAt: clock.now() })
      .where(and(eq(purchases.id, purchaseId), isNull(purchases.refundedAt)))
      .returning();
    if (!refunded) throw new AppError('sales.alreadyRefunded', { status: 409 });
    await refundSpend(ctx, purchase.holdId);
    await cancelSale(ctx, eq(settlements.purchaseId, purchaseId), reason);
    const bought = only(
      await db
        .select({ novel: novels.title, episode: episodes.title, novelId: novels.id, number: episodes.number })
        .from(episodes)
        .innerJoin(novels, eq(novels.id, episodes.novelId))
        .where(eq(episodes.id, purchase.episodeId)),
    );
    await purchaseChanged.announce(ctx, { purchase, episode: bought, isRefund: true });
    await notify(ctx, [purchase.userId], {
      kind: 'episodeRefunded',
      subject: purchaseId,
      params: { amount: purchase.price, title: `${bought.novel} · ${bought.episode}` },
      url: '/payment-history',
    });
    await recordAdminAction(ctx, 'sales.refund', purchaseId, {
      reason,
      userId: purchase.userId,
      price: purchase.price,
    });
  });
}
