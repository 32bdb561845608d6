import { and, eq, sql } from 'drizzle-orm';
import { messages } from '#db/schema/chat/chat.ts';
import { lockUser } from '#db/sql.ts';
import { withReservedCost } from '#server/features/ai/index.ts';
import { settle, type Hold } from '#server/features/billing/index.ts';
import { noteChatActivity } from '#server/features/characters/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError, codeOf } from '#server/platform/errors.ts';
import { TextStream, type TextHome } from '#server/platform/text-streams.ts';
import { appendMessage, type NewMessage } from '../conversation.ts';
import { announceChange } from '../memory/chat-job.ts';
import { digestChat } from '../memory/digest.ts';
import { indexMessage } from '../memory/store.ts';
import type { Partner } from '../partner.ts';
import { reviewReply } from '../review.ts';
import type { Scene } from '../scene.ts';
import { restoreReplaced } from '../tail.ts';
import type { Message } from '../views.ts';
import { failReply, replyTopic } from './fail.ts';
import { refundIfWithheld } from './withhold.ts';
import { writeReply, type Attempt, type Written } from './write.ts';

interface PaidReply extends Pick<Attempt, 'scene' | 'speaker' | 'reply'> {
  hold: Hold;
}

export function pendingReply({ character }: Partner, hold?: Hold): NewMessage {
  return { sender: 'character', speakerId: character.id, text: '', status: 'pending', holdId: hold?.id };
}

export function tierOf(hold: Hold): Attempt['tier'] {
  return hold.asset === 'free' ? 'fast' : 'main';
}

const replies: TextHome = { table: messages, isOpen: sql`status = 'pending'`, topic: replyTopic };

export async function openStream(ctx: UserContext, reply: Message): Promise<TextStream> {
  const stream = new TextStream(ctx, replies, reply.id);
  await announceChange(ctx, reply.conversationId);
  return stream;
}

/** Call it with the user's lock. A reply that is no longer pending stays as it is. */
export async function finishReply(
  ctx: UserContext,
  { reply, speaker }: Attempt,
  written: Pick<Written, 'text'> & Partial<Written>,
): Promise<void> {
  const pending = and(eq(messages.id, reply.id), eq(messages.status, 'pending'));
  const [done] = written.text
    ? await ctx.db
        .update(messages)
        .set({ ...written, status: 'done', unread: reply.kind === 'normal' })
        .where(pending)
        .returning()
    : await ctx.db
        .delete(messages)
        .where(pending)
        .then(() => []);
  if (done) {
    await indexMessage(ctx, done, speaker.character.name);
    if (done.holdId) await noteChatActivity(ctx, speaker.character.id);
    // A stock line, said when the model failed, has no trace and needs no review.
    if (written.recalled) await reviewReply.enqueue(ctx, done.id);
  }
  await ctx.events.publish(replyTopic(reply.id));
  await announceChange(ctx, reply.conversationId);
}

/** One hold covers every reply of the turn, so if any of them fails, nothing is charged. */
async function deliver(ctx: UserContext, first: Attempt, hold: Hold, next: Partner[]): Promise<void> {
  const { db, user } = ctx;
  const { scene } = first;
  let attempt = first;

  async function passTo(speaker: Partner, written: Written): Promise<void> {
    const finished = attempt;
    attempt = await db.transaction(async () => {
      await lockUser(db, user.id);
      await finishReply(ctx, finished, written);
      const reply = await appendMessage(ctx, scene.conversation.id, pendingReply(speaker, hold));
      return { ...finished, speaker, reply, stream: await openStream(ctx, reply) };
    });
    finished.stream.close();
  }

  try {
    await settle(ctx, hold, {
      produce: (signal) =>
        withReservedCost(ctx, hold.id, async () => {
          let written = await writeReply(ctx, attempt, signal);
          if (!written.text) throw new AppError('chat.stopped');
          for (const speaker of next) {
            if (written.stopped) break;
            await passTo(speaker, written);
            written = await writeReply(ctx, attempt, signal);
          }
          await ctx.pace('foreground');
          return written;
        }),
      async save(written) {
        await finishReply(ctx, attempt, written);
        if (written.stopped) await restoreReplaced(ctx, attempt.reply.id);
        await digestChat.enqueue(ctx, scene.conversation.id);
        await scene.afterTurn?.();
        return { id: first.reply.id, title: scene.title, url: scene.url };
      },
    });
    // An earlier speaker's reply may have been withheld before the price was taken.
    if (next.length > 0) await refundIfWithheld(ctx, first.reply);
  } catch (error) {
    await failReply(ctx, attempt.reply, codeOf(error));
    if (!(error instanceof AppError)) throw error;
  } finally {
    attempt.stream.close();
  }
}

/** Starts writing a pending reply, and then those of `next`, once the open transaction has committed. */
export async function beginReply(
  ctx: UserContext,
  { hold, ...paid }: PaidReply,
  next: Partner[],
): Promise<void> {
  const attempt: Attempt = { ...paid, tier: tierOf(hold), stream: await openStream(ctx, paid.reply) };
  ctx.tasks.run('reply', () => deliver(ctx, attempt, hold, next));
}

/** Returns the first speaker's pending reply. */
export async function beginReplies(
  ctx: UserContext,
  scene: Scene,
  [speaker, ...next]: Partner[],
  hold: Hold,
  id?: string,
): Promise<Message> {
  if (!speaker) throw new AppError('chat.speakerAway', { status: 409 });
  const reply = await appendMessage(ctx, scene.conversation.id, { ...pendingReply(speaker, hold), id });
  await beginReply(ctx, { scene, speaker, reply, hold }, next);
  return reply;
}
