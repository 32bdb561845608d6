import { and, eq, isNull, lt, sql } from 'drizzle-orm';
import { messages } from '#db/schema/chat.ts';
import { holds } from '#db/schema/wallet.ts';
import { after, minute, second } from '#domain/time.ts';
import type { Services } from '#server/platform/context.ts';
import { userTopic } from '#server/platform/events.ts';
import type { Schedule } from '#server/platform/schedules.ts';

export function replyTopic(replyId: string): string {
  return `reply:${replyId}`;
}

interface PendingReply {
  id: string;
  conversationId: string;
  userId: string;
}

/** What was written so far is dropped: it was not paid for, and the character did not finish saying it. */
export async function failReply(
  { db, events }: Services,
  reply: PendingReply,
  failure: string | null,
): Promise<void> {
  await db
    .update(messages)
    .set({ status: 'failed', text: '', failure })
    .where(and(eq(messages.id, reply.id), eq(messages.status, 'pending')));
  await events.publish(replyTopic(reply.id));
  await events.publish(userTopic(reply.userId), { type: 'chat', id: reply.conversationId });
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
    for (const reply of abandoned) await failReply(services, reply, reply.failure);
    const overdue = lt(messages.createdAt, after(services.clock.now(), -remarkLifetimeMs));
    await services.db
      .delete(messages)
      .where(and(sql`${messages.status} = 'pending'`, isNull(messages.holdId), overdue));
  },
};
