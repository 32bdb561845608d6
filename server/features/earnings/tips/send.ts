import { and, eq, sql } from 'drizzle-orm';
import { z } from 'zod';
import { tips } from '#db/schema/earnings/tips.ts';
import { novels } from '#db/schema/novels/novels.ts';
import { lockUser } from '#db/sql.ts';
import { tipLimits } from '#domain/earnings/limits.ts';
import { novelPath, receivedTipsPath } from '#domain/novels/reading/paths.ts';
import { id, line } from '#domain/schemas.ts';
import { minute } from '#domain/time.ts';
import { isBlockedByAny, notMutedBy } from '#server/features/accounts/index.ts';
import { assertTextAllowed, notify } from '#server/features/base/index.ts';
import { findHold, paid, payment, quote, type Priced } from '#server/features/billing/index.ts';
import { findEpisode, findNovel, type Novel } from '#server/features/novels/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { enforce, type RateLimit } from '#server/platform/rate-limit.ts';
import { recordSale } from '../sales/settlements.ts';

/** The sender names the amount, so there is no price to confirm. */
export const tipInput = payment.pick({ requestId: true }).extend({
  novelId: id,
  episodeId: id.optional(),
  amount: z.int().min(tipLimits.min).max(tipLimits.max),
  message: line({ max: tipLimits.message }).default(''),
});

const sends: RateLimit = { name: 'tips', hits: tipLimits.perMinute, windowMs: minute };

const inBoughtCash = (amount: number): Priced => ({
  entryPoint: 'tip',
  price: { currency: 'cash', amount },
  isBoughtOnly: true,
});

async function findTippable(ctx: UserContext, novelId: string): Promise<Novel & { authorId: string }> {
  const { novel, takesTips } = await findNovel(ctx, novelId);
  const { authorId } = novel;
  if (authorId === ctx.user.id) throw new AppError('tips.ownWork', { status: 403 });
  if (!takesTips || !authorId) throw new AppError('tips.notTaken', { status: 409 });
  if (await isBlockedByAny(ctx, [authorId])) throw new AppError('tips.barred', { status: 403 });
  return { ...novel, authorId };
}

/** How much the caller could give to this novel. It refuses as `sendTip` would. */
export async function offerTip(ctx: UserContext, novelId: string): Promise<{ balance: number }> {
  await findTippable(ctx, novelId);
  return quote(ctx, inBoughtCash(tipLimits.min));
}

export async function sendTip(
  ctx: UserContext,
  { requestId, ...request }: z.output<typeof tipInput>,
): Promise<{ id: string }> {
  const { db, user, clock } = ctx;
  const { novelId, episodeId, amount, message } = request;
  assertTextAllowed(message, { involvesMinor: false }, 'message');
  await enforce(ctx, sends, user.id);
  const charge = { ...inBoughtCash(amount), requestId, request, quote: `cash:${amount}` };
  return db.transaction(async () => {
    await lockUser(db, user.id);
    const earlier = await findHold(ctx, charge);
    if (earlier) return earlier;
    // Deleting the author must wait for this, and then count it among what they are owed.
    await db.select({ id: novels.id }).from(novels).where(eq(novels.id, novelId)).for('share');
    const novel = await findTippable(ctx, novelId);
    const { authorId, title } = novel;
    if (episodeId && (await findEpisode(ctx, episodeId)).novel.id !== novel.id)
      throw new AppError('novels.episodeNotFound', { status: 404 });
    const { affordable, balance } = await quote(ctx, charge);
    if (!affordable)
      throw new AppError('tips.boughtCashOnly', { status: 402, field: 'amount', params: { balance } });

    return paid(ctx, charge, {
      produce: () => Promise.resolve(),
      async save(_nothing, hold) {
        await db
          .insert(tips)
          .values({ ...request, id: hold.id, userId: user.id, authorId, createdAt: clock.now() });
        await recordSale(ctx, hold, novel, { source: 'tip', tipId: hold.id, episodeTitle: '' });
        // The notice has neither the message nor its sender's name, since both go when the sender leaves.
        if (
          await db.$count(novels, and(eq(novels.id, novel.id), notMutedBy({ id: authorId }, sql`${user.id}`)))
        )
          await notify(ctx, [authorId], {
            kind: 'tipReceived',
            subject: hold.id,
            params: { novel: title, amount },
            url: receivedTipsPath,
          });
        return { id: hold.id, title, url: novelPath(novel.id) };
      },
    });
  });
}
