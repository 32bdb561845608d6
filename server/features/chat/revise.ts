import { and, eq, gt, isNotNull, or } from 'drizzle-orm';
import { z } from 'zod';
import { conversations, messages } from '#db/schema/chat/chat.ts';
import { lockUser, only } from '#db/sql.ts';
import { chatLimits } from '#domain/chat/limits.ts';
import { id, text } from '#domain/schemas.ts';
import { textLength } from '#domain/text.ts';
import { assertTextAllowed, romanceAllowed } from '#server/features/base/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { castOf } from './cast.ts';
import { ownChat } from './conversation.ts';
import { announceChange } from './memory/chat-job.ts';
import { digestChat } from './memory/digest.ts';
import { ownMessage } from './memory/policy.ts';
import { indexMessage, unlearnMessage } from './memory/store.ts';
import { stopTopic } from './reply/write.ts';
import { agesIn } from './scene.ts';
import { assertNotWriting, bringForward, lastMessage, putAside, speakerNameOf } from './tail.ts';
import { withHelpLine } from './turn.ts';
import type { Message } from './views.ts';

export const editInput = z.object({ messageId: id, text: text(chatLimits.reply) });

/** The past holds still while a reply is being written from it. */
export function revising<Result>(
  ctx: UserContext,
  messageId: string,
  revise: (message: Message, last: Message | undefined) => Promise<Result>,
): Promise<Result> {
  const { db, user } = ctx;
  return db.transaction(async () => {
    await lockUser(db, user.id);
    const message = await ownMessage(ctx, messageId);
    const last = await lastMessage(ctx, message.conversationId);
    assertNotWriting(last);
    const result = await revise(message, last);
    // A group's story status may have come from the message too. The next turn writes it afresh.
    await db.update(conversations).set({ story: null }).where(eq(conversations.id, message.conversationId));
    await announceChange(ctx, message.conversationId);
    return result;
  });
}

export function editMessage(ctx: UserContext, input: z.output<typeof editInput>): Promise<void> {
  return withHelpLine(ctx, input.text, (needsHelp) =>
    revising(ctx, input.messageId, async (message) => {
      if (
        !message.shown ||
        message.status !== 'done' ||
        message.kind === 'change' ||
        message.kind === 'withheld'
      )
        throw new AppError('chat.cannotEdit', { status: 409 });
      if (message.text === input.text) return;
      if (message.sender === 'user' && textLength(input.text) > chatLimits.message.max)
        throw new AppError('chat.tooLong', { field: 'text', params: chatLimits.message });
      const cast = await castOf(ctx, await ownChat(ctx, message.conversationId));
      assertTextAllowed(input.text, { involvesMinor: !romanceAllowed(agesIn(ctx, cast)) }, 'text');

      await unlearnMessage(ctx, message);
      const edited = only(
        await ctx.db
          .update(messages)
          .set({
            text: input.text,
            edited: true,
            beat: null,
            unread: !message.forgotten,
            helpNotice: needsHelp,
          })
          .where(eq(messages.id, message.id))
          .returning(),
      );
      await indexMessage(ctx, edited, await speakerNameOf(ctx, edited));
      await digestChat.enqueue(ctx, message.conversationId);
    }),
  );
}

/** Shows this alternative in place of the last reply. */
export function swipeTo(ctx: UserContext, messageId: string): Promise<void> {
  return revising(ctx, messageId, async (wanted, last) => {
    if (wanted.seq !== last?.seq) throw new AppError('chat.notLastReply', { status: 409 });
    if (wanted.shown || wanted.status !== 'done') return;
    await putAside(ctx, last);
    await bringForward(ctx, wanted);
  });
}

/** Stops whichever reply of that turn is being written. What has been written is kept, and paid for. */
export function stopReply(ctx: UserContext, replyId: string): Promise<void> {
  const { db, user, events } = ctx;
  return db.transaction(async () => {
    await lockUser(db, user.id);
    const { conversationId, seq, holdId } = await ownMessage(ctx, replyId);
    const later = and(eq(messages.conversationId, conversationId), gt(messages.seq, seq));
    const goesOn = holdId && (await db.$count(messages, and(later, eq(messages.sender, 'user')))) === 0;
    const ofTurn = or(eq(messages.id, replyId), goesOn ? and(later, isNotNull(messages.holdId)) : undefined);
    await db
      .update(messages)
      .set({ stopped: true })
      .where(and(eq(messages.conversationId, conversationId), eq(messages.status, 'pending'), ofTurn));
    await events.publish(stopTopic(conversationId));
  });
}
