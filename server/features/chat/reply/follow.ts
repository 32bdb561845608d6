import { z } from 'zod';
import { id } from '#domain/schemas.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { watch } from '#server/platform/watch.ts';
import { findOwnMessage } from '../memory/policy.ts';
import { messageView, toMessageView, type Message } from '../views.ts';
import { replyTopic } from './fail.ts';

export const followInput = z.object({
  replyId: id,
  /** How much of the text the caller already has, in UTF-16 units. */
  offset: z.int().min(0).max(1_000_000).default(0),
});

export type ReplyEvent =
  /** `offset` is where `text` begins, so that a piece received twice does no harm. */
  | { type: 'text'; offset: number; text: string }
  /** The last event: the reply as it was saved, done or failed. One that was withdrawn unsaid ends as failed. */
  | { type: 'end'; reply: z.output<typeof messageView> };

async function findReply(ctx: UserContext, replyId: string): Promise<Message | undefined> {
  const message = await findOwnMessage(ctx, replyId);
  return message?.sender === 'character' ? message : undefined;
}

async function* replyEvents(
  ctx: UserContext,
  input: z.output<typeof followInput>,
  asFound: Message,
  signal: AbortSignal,
): AsyncGenerator<ReplyEvent> {
  let { offset } = input;
  for await (const text of ctx.streams.get(input.replyId)?.read(offset, signal) ?? []) {
    yield { type: 'text', offset, text };
    offset += text.length;
  }
  // The reply has ended, or another instance is writing it.
  for await (const saved of watch(ctx, replyTopic(input.replyId), signal, () =>
    findReply(ctx, input.replyId),
  )) {
    const reply: Message = saved ?? { ...asFound, status: 'failed', text: '', failure: 'chat.stopped' };
    if (reply.text.length > offset) {
      yield { type: 'text', offset, text: reply.text.slice(offset) };
      offset = reply.text.length;
    }
    if (reply.status !== 'pending') {
      yield { type: 'end', reply: messageView.parse(toMessageView(reply, ctx.locale)) };
      return;
    }
  }
}

export async function followReply(
  ctx: UserContext,
  input: z.output<typeof followInput>,
  signal = ctx.tasks.stopping,
): Promise<AsyncGenerator<ReplyEvent>> {
  const reply = await findReply(ctx, input.replyId);
  if (!reply) throw new AppError('chat.messageNotFound', { status: 404 });
  return replyEvents(ctx, input, reply, signal);
}
