import { z } from 'zod';
import { id } from '#domain/schemas.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { followText, textOffset, type TextEvent } from '#server/platform/text-streams.ts';
import { findOwnMessage } from '../memory/policy.ts';
import { messageView, toMessageView, type Message } from '../views.ts';
import { replyTopic } from './fail.ts';

export const followInput = z.object({ replyId: id, offset: textOffset });

/** The last event is the reply as it was saved, done or failed. One that was withdrawn unsaid ends as failed. */
export type ReplyEvent = TextEvent | { type: 'end'; reply: z.output<typeof messageView> };

async function findReply(ctx: UserContext, replyId: string): Promise<Message | undefined> {
  const message = await findOwnMessage(ctx, replyId);
  return message?.sender === 'character' ? message : undefined;
}

export async function followReply(
  ctx: UserContext,
  { replyId, offset }: z.output<typeof followInput>,
  signal = ctx.tasks.stopping,
): Promise<AsyncGenerator<ReplyEvent>> {
  const asFound = await findReply(ctx, replyId);
  if (!asFound) throw new AppError('chat.messageNotFound', { status: 404 });
  const withdrawn: Message = { ...asFound, status: 'failed', text: '', failure: 'chat.stopped' };
  return followText<ReplyEvent>(ctx, { topic: replyTopic(replyId), offset, signal }, async () => {
    const saved = (await findReply(ctx, replyId)) ?? withdrawn;
    if (saved.status === 'pending') return saved;
    return { ...saved, end: { type: 'end', reply: messageView.parse(toMessageView(saved, ctx.locale)) } };
  });
}
