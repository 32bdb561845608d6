import { and, eq, gte } from 'drizzle-orm';
import { holds } from '#db/schema/billing/wallet.ts';
import { messages } from '#db/schema/chat/chat.ts';
import { refundSpend } from '#server/features/billing/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { lastMessage, restoreReplaced, takeBack } from '../tail.ts';
import type { Message } from '../views.ts';

/** Returns a turn's price or its free use, once it has been taken, if this reply or a later one of the turn was withheld. */
export async function refundIfWithheld(
  ctx: UserContext,
  { conversationId, seq, holdId }: Message,
): Promise<void> {
  if (!holdId) return;
  const [hold] = await ctx.db
    .select({ id: holds.id })
    .from(messages)
    .innerJoin(holds, eq(holds.id, messages.holdId))
    .where(
      and(
        eq(messages.conversationId, conversationId),
        gte(messages.seq, seq),
        eq(messages.kind, 'withheld'),
        eq(holds.id, holdId),
        eq(holds.state, 'captured'),
      ),
    );
  if (hold) await refundSpend(ctx, holdId);
}

/** Removes an unsafe reply. Call it with the user's lock. */
export async function withhold(ctx: UserContext, reply: Message): Promise<void> {
  await takeBack(ctx, reply);
  await ctx.db
    .update(messages)
    .set({ kind: 'withheld', text: '', forgotten: true, unread: false })
    .where(eq(messages.id, reply.id));
  await refundIfWithheld(ctx, reply);
  if (reply.replacesVariant === null || (await lastMessage(ctx, reply.conversationId))?.id !== reply.id)
    return;
  await ctx.db
    .update(messages)
    .set({ status: 'failed', failure: 'safety.outputWithheld' })
    .where(eq(messages.id, reply.id));
  await restoreReplaced(ctx, reply.id);
}
