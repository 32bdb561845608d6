import { and, eq, inArray } from 'drizzle-orm';
import { messages } from '#db/schema/chat/chat.ts';
import { tarotDraws } from '#db/schema/chat/tarot.ts';
import { defineUndo, type Undoable } from '#server/features/base/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { recordLoss, restoreLoss, type Loss } from './memory/loss.ts';
import { forgetMessages, indexMessage } from './memory/store.ts';
import { applyChanges } from './meters/store.ts';
import { awaitingReview, reviewAgain } from './review.ts';
import { revising } from './revise.ts';
import { assertNotWriting, lastMessage, speakerNameOf, takeBack, variantsOf } from './tail.ts';
import type { Message } from './views.ts';

interface Removed {
  variants: Message[];
  draws: (typeof tarotDraws.$inferSelect)[];
  unreviewedIds: string[];
  loss: Loss;
}

export const messageUndo = defineUndo<Removed>('message', async (ctx, saved) => {
  const { variants, draws, loss } = saved;
  assertNotWriting(await lastMessage(ctx, loss.chat.id));
  const shown = variants.find((variant) => variant.shown) ?? variants.at(-1);
  if (shown) {
    await ctx.db
      .insert(messages)
      .values(variants.map((variant) => ({ ...variant, shown: variant === shown })));
    if (draws.length > 0) await ctx.db.insert(tarotDraws).values(draws);
    await indexMessage(ctx, shown, await speakerNameOf(ctx, shown));
    if (shown.kind !== 'withheld') await applyChanges(ctx, shown);
  }
  await restoreLoss(ctx, loss);
  await reviewAgain(ctx, saved.unreviewedIds);
});

/** With its alternatives. The replies to a user's message stay on screen and are forgotten, since they tend to repeat it. */
export function removeMessage(ctx: UserContext, messageId: string): Promise<Undoable> {
  const { db } = ctx;
  return revising(ctx, messageId, async (message) => {
    const { conversationId, seq, sender } = message;
    const all = await variantsOf(ctx, message);
    // One that failed, or is still being written, has nothing to come back to.
    const variants = all.filter(({ status }) => status === 'done');
    const ids = variants.map(({ id }) => id);
    const draws = await db.select().from(tarotDraws).where(inArray(tarotDraws.messageId, ids));
    const unreviewedIds = await awaitingReview(ctx, inArray(messages.id, ids));
    const loss = await recordLoss(ctx, conversationId, async () => {
      if (sender === 'user') await forgetMessages(ctx, conversationId, [messageId]);
      for (const variant of all) if (variant.shown) await takeBack(ctx, variant);
      await db
        .delete(messages)
        .where(and(eq(messages.conversationId, conversationId), eq(messages.seq, seq)));
    });
    return messageUndo.offer(ctx, conversationId, { variants, draws, unreviewedIds, loss });
  });
}
