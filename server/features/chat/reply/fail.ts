import { and, eq, isNull, lt, sql } from 'drizzle-orm';
import { holds } from '#db/schema/billing/wallet.ts';
import { messages } from '#db/schema/chat/chat.ts';
import { lockUser } from '#db/sql.ts';
import { after, minute, second } from '#domain/time.ts';
import { createUserContext } from '#server/features/accounts/index.ts';
import { refundSpend } from '#server/features/billing/index.ts';
import { takeBackRoyalty } from '#server/features/earnings/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { userTopic } from '#server/platform/events.ts';
import type { Schedule } from '#server/platform/schedules.ts';
import { lastMessage, restoreReplaced, takeBack } from '../tail.ts';
import type { Message } from '../views.ts';

export function replyTopic(replyId: string): string {
  return `reply:${replyId}`;
}

/** What was written so far is dropped: it was not paid for, and the character did not finish saying it. */
export function failReply(
  ctx: UserContext,
  reply: Pick<Message, 'id' | 'conversationId'>,
  failure: string | null,
): Promise<void> {
  const { db, events, user } = ctx;
  return db.transaction(async () => {
    await lockUser(db, user.id);
    const [failed] = await db
      .update(messages)
      .set({ status: 'failed', text: '', failure })
      .where(and(eq(messages.id, reply.id), eq(messages.status, 'pending')))
      .returning({ id: messages.id });
    if (failed) await restoreReplaced(ctx, failed.id);
    await events.publish(replyTopic(reply.id));
    await events.publish(userTopic(user.id), { type: 'chat', id: reply.conversationId });
  });
}

// Longer than any call to a model may take.
const remarkLifetimeMs = 10 * minute;

/** A reply whose hold has gone back has nobody writing it any more. Nor has an old remark, which has no hold. */
export const failAbandonedReplies: Schedule = {
  name: 'fail-abandoned-replies',
  everyMs: 5 * second,
  async run(services) {
    const abandoned = await services.db
      .select({
        id: messages.id,
        conversationId: messages.conversationId,
        userId: holds.userId,
        failure: holds.failure,
      })
      .from(messages)
      .innerJoin(holds, eq(holds.id, messages.holdId))
      .where(and(sql`${messages.status} = 'pending'`, eq(holds.state, 'released')));
    for (const reply of abandoned)
      await failReply(await createUserContext(services, reply.userId), reply, reply.failure);
    const overdue = lt(messages.createdAt, after(services.clock.now(), -remarkLifetimeMs));
    await services.db
      .delete(messages)
      .where(and(sql`${messages.status} = 'pending'`, isNull(messages.holdId), overdue));
  },
};

/** Removes an unsafe reply, and returns its price or its free use. Call it with the user's lock. */
export async function withhold(ctx: UserContext, reply: Message): Promise<void> {
  await takeBack(ctx, reply);
  await ctx.db
    .update(messages)
    .set({ kind: 'withheld', text: '', forgotten: true, unread: false })
    .where(eq(messages.id, reply.id));
  if (reply.holdId) {
    await refundSpend(ctx, reply.holdId);
    await takeBackRoyalty(ctx, reply.holdId);
  }
  if (reply.replacesVariant === null || (await lastMessage(ctx, reply.conversationId))?.id !== reply.id)
    return;
  await ctx.db
    .update(messages)
    .set({ status: 'failed', failure: 'safety.outputWithheld' })
    .where(eq(messages.id, reply.id));
  await restoreReplaced(ctx, reply.id);
}
