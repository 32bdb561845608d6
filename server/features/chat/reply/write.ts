// A reply, from the top: it is begun in the turn's transaction, written after the commit, and saved as its price is taken.
import { and, eq, sql } from 'drizzle-orm';
import { messages, type RecallTrace } from '#db/schema/chat/chat.ts';
import { lockUser } from '#db/sql.ts';
import { speechSoFar, withoutNarration } from '#domain/chat/narration.ts';
import { wholeSentences } from '#domain/chat/replies/shaper.ts';
import { cleanText } from '#domain/text.ts';
import { streamText, withReservedCost } from '#server/features/ai/index.ts';
import { assertTextAllowed, romanceAllowed } from '#server/features/base/index.ts';
import { settle, type Hold } from '#server/features/billing/index.ts';
import { noteChatActivity } from '#server/features/characters/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError, codeOf } from '#server/platform/errors.ts';
import { TextStream, type TextHome } from '#server/platform/text-streams.ts';
import { appendMessage, userNameIn, type NewMessage } from '../conversation.ts';
import { announceChange } from '../memory/chat-job.ts';
import { digestChat } from '../memory/digest.ts';
import { indexMessage } from '../memory/store.ts';
import type { Partner } from '../partner.ts';
import { composePrompt } from '../prompt/compose.ts';
import { reviewReply } from '../review.ts';
import { agesIn, type Scene } from '../scene.ts';
import { restoreReplaced } from '../tail.ts';
import type { Message } from '../views.ts';
import { failReply, refundIfWithheld, replyTopic } from './fail.ts';

export interface Attempt {
  scene: Scene;
  speaker: Partner;
  reply: Message;
  stream: TextStream;
  tier: 'main' | 'fast';
  /** For a remark that answers no message: what it is for, and what is said if the model fails. */
  occasion?: { direction: string; fallback: string };
}

export interface Written {
  /** Empty only when the user stopped it before the first token. */
  text: string;
  stopped: boolean;
  /** It ran into the length limit or a loop, and ends at its last whole sentence. */
  cutShort: boolean;
  recalled: RecallTrace;
}

interface PaidReply extends Pick<Attempt, 'scene' | 'speaker' | 'reply'> {
  hold: Hold;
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

/** Starts writing a pending reply, and then those of `next`, once the open transaction has committed. */
export async function beginReply(
  ctx: UserContext,
  { hold, ...paid }: PaidReply,
  next: Partner[],
): Promise<void> {
  const attempt: Attempt = { ...paid, tier: tierOf(hold), stream: await openStream(ctx, paid.reply) };
  ctx.tasks.run('reply', () => deliver(ctx, attempt, hold, next));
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

/** While a reply grows, each new sentence is judged with this much of what came before. At its end, all of it is. */
const judgedContext = 200;
const maxReplyTokens = 2048;

/** Streams one character's reply. */
export async function writeReply(ctx: UserContext, attempt: Attempt, signal: AbortSignal): Promise<Written> {
  const { scene, speaker, reply, stream, tier, occasion } = attempt;
  const { conversation, cast } = scene;
  const names = {
    own: speaker.character.name,
    user: userNameIn(ctx, conversation),
    others: cast.map(({ character }) => character.name),
  };
  const isSimple = conversation.mode === 'simple';
  const [stop, unfit] = [new AbortController(), new AbortController()];
  const stopListening = listenForStop(ctx, reply, stop);
  try {
    const composed = await composePrompt(ctx, scene, speaker, reply, occasion?.direction);
    let written = '';
    const answer = await streamText(ctx, occasion ? 'chat-remark' : 'chat-turn', {
      prompt: composed.prompt,
      tier,
      effort: 'low',
      maxTokens: maxReplyTokens,
      shape: { speech: names },
      signal,
      stop: AbortSignal.any([stop.signal, unfit.signal]),
      onText(delta) {
        const from = written.length;
        written += delta;
        if (wholeSentences(delta) && !isFit(ctx, scene, latestSentences(written, from))) unfit.abort();
        if (!unfit.signal.aborted) stream.show(isSimple ? speechSoFar(written) : written);
      },
      about: occasion ?? composed.about,
    });
    if (unfit.signal.aborted) throw new AppError('safety.outputWithheld');

    const said = cleanText(answer.text);
    assertFit(ctx, scene, said);
    const text = isSimple ? withoutNarration(said) : said;
    return { text, stopped: stop.signal.aborted, cutShort: answer.cutShort, recalled: composed.trace };
  } finally {
    stopListening();
  }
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

export function stopTopic(conversationId: string): string {
  return `stop:${conversationId}`;
}

/** The stop button may be pressed on any instance, even before this listens. Returns the function that stops listening. */
function listenForStop(
  { db, events, tasks }: UserContext,
  reply: Message,
  stop: AbortController,
): () => void {
  const check = (): void =>
    tasks.run('check-stop', async () => {
      if ((await db.$count(messages, and(eq(messages.id, reply.id), messages.stopped))) > 0) stop.abort();
    });
  check();
  return events.listen(stopTopic(reply.conversationId), check);
}

/** What a model wrote meets the rules that a user must. */
function isFit(ctx: UserContext, { cast }: Scene, text: string): boolean {
  try {
    assertTextAllowed(text, { involvesMinor: !romanceAllowed(agesIn(ctx, cast)) });
    return true;
  } catch {
    return false;
  }
}

export function assertFit(ctx: UserContext, scene: Scene, text: string): void {
  if (!isFit(ctx, scene, text)) throw new AppError('safety.outputWithheld');
}

/** The whole sentences that reach past `from`, with a few before them. Half a word can look like a forbidden one. */
function latestSentences(text: string, from: number): string {
  const judged = wholeSentences(text.slice(0, Math.max(0, from - judgedContext)));
  return wholeSentences(text.slice(judged.length));
}
