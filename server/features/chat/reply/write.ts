// A reply, from the top: it is begun in the turn's transaction, written after the commit, and saved as its price is taken.
import { and, eq, sql } from 'drizzle-orm';
import { prepared, type Slots } from '#db/prepared.ts';
import { messages, type RecallTrace } from '#db/schema/chat/chat.ts';
import { lockUser } from '#db/sql.ts';
import { speechSoFar, withoutNarration } from '#domain/chat/narration.ts';
import { wholeSentences } from '#domain/chat/replies/shaper.ts';
import { replySizes, styleOf } from '#domain/chat/style.ts';
import { cleanText } from '#domain/text.ts';
import { streamText, withReservedCost } from '#server/features/ai/index.ts';
import { settleEach, type Hold } from '#server/features/billing/index.ts';
import { noteChatActivity } from '#server/features/characters/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError, codeOf } from '#server/platform/errors.ts';
import { TextStream, type TextHome } from '#server/platform/text-streams.ts';
import { weighPrompt } from '#server/providers/model/prompt.ts';
import type { Tier } from '#server/providers/model/types.ts';
import { appendMessage, userNameIn, type NewMessage } from '../conversation.ts';
import { announceChange } from '../memory/chat-job.ts';
import { digestChat } from '../memory/digest.ts';
import { indexMessage } from '../memory/store.ts';
import type { Partner } from '../partner.ts';
import type { Booking, Bookings } from '../pricing.ts';
import { composePrompt, type Composed } from '../prompt/compose.ts';
import type { Steering } from '../prompt/steering.ts';
import { reviewReply } from '../review.ts';
import type { Scene } from '../scene.ts';
import { restoreReplaced } from '../tail.ts';
import type { Message } from '../views.ts';
import { failReply, replyTopic } from './fail.ts';
import { assertFit, isFit, latestSentences } from './fitness.ts';
import { shareReplyPrice } from './royalty.ts';

export interface Attempt {
  scene: Scene;
  speaker: Partner;
  reply: Message;
  stream: TextStream;
  tier: Tier;
  steering?: Steering;
  /** Its prompt, if that has been begun. */
  composing?: Promise<Composed>;
  /** For a remark that answers no message: what is said if the model fails. */
  fallback?: string;
}

export interface Written {
  /** Empty only when the user stopped it before the first token. */
  text: string;
  stopped: boolean;
  /** It ran into the length limit or a loop, and ends at its last whole sentence. */
  cutShort: boolean;
  recalled: RecallTrace;
  promptWeight: number;
}

/** Returns the first speaker's pending reply. */
export async function beginReplies(
  ctx: UserContext,
  scene: Scene,
  bookings: Bookings,
  { id, ...given }: { id?: string } & Pick<Attempt, 'steering' | 'composing'>,
): Promise<Message> {
  const [{ speaker, hold }] = bookings;
  const reply = await appendMessage(ctx, scene.conversation.id, {
    ...pendingReply(scene, speaker, hold),
    id,
  });
  await beginReply(ctx, { scene, reply, ...given }, bookings);
  return reply;
}

/** Starts writing the first booking's pending reply, and then the others', once the open transaction has committed. */
export async function beginReply(
  ctx: UserContext,
  pending: Omit<Attempt, keyof Booking | 'stream'>,
  bookings: Bookings,
): Promise<void> {
  const [{ speaker, tier }] = bookings;
  const attempt: Attempt = { ...pending, speaker, tier, stream: await openStream(ctx, pending.reply) };
  ctx.tasks.run('reply', () => deliver(ctx, attempt, bookings));
}

/** Each reply is paid for as it is saved, and the next speaker's begins in the same transaction. */
async function deliver(ctx: UserContext, first: Attempt, bookings: Bookings): Promise<void> {
  const { scene } = first;
  let attempt = first;
  let upcoming = first;

  try {
    await settleEach(ctx, bookings, {
      produce: ({ hold }, signal) =>
        withReservedCost(ctx, hold.id, async () => {
          if (upcoming !== attempt) attempt.stream.close();
          attempt = upcoming;
          const written = await writeReply(ctx, attempt, signal);
          if (!written.text) throw new AppError('chat.stopped');
          await ctx.pace('foreground');
          return written;
        }),
      isLast: ({ stopped }: Written) => stopped,
      async save(written, { hold, speaker }, next) {
        await finishReply(ctx, attempt, written);
        await shareReplyPrice(ctx, hold, scene.conversation, speaker.character.id);
        // A continuation holds all of the reply that it replaces.
        if (written.stopped && !attempt.steering?.begun) await restoreReplaced(ctx, attempt.reply.id);
        if (next) {
          const { speaker, tier, hold } = next;
          const reply = await appendMessage(ctx, scene.conversation.id, pendingReply(scene, speaker, hold));
          upcoming = {
            scene,
            steering: first.steering,
            speaker,
            tier,
            reply,
            stream: await openStream(ctx, reply),
          };
        } else {
          await digestChat.enqueue(ctx, scene.conversation.id);
          await scene.afterTurn?.();
        }
        return { id: attempt.reply.id, title: scene.title, url: scene.url };
      },
    });
  } catch (error) {
    const failure = codeOf(error);
    // A later speaker who was stopped before a word simply does not speak.
    if (attempt !== first && failure === 'chat.stopped')
      await ctx.db.transaction(async () => {
        await lockUser(ctx.db, ctx.user.id);
        await finishReply(ctx, attempt, { text: '' });
      });
    else await failReply(ctx, attempt.reply, failure);
    if (!(error instanceof AppError)) throw error;
  } finally {
    for (const { stream } of new Set([attempt, upcoming])) stream.close();
  }
}

/** Streams one character's reply. */
export async function writeReply(ctx: UserContext, attempt: Attempt, signal: AbortSignal): Promise<Written> {
  const { scene, speaker, reply, stream, tier, steering, fallback } = attempt;
  const { conversation, cast } = scene;
  const names = {
    own: speaker.character.name,
    user: userNameIn(ctx, conversation),
    others: cast.map(({ character }) => character.name),
    voiced: speaker.character.story?.people.map(({ name }) => name),
  };
  const isSimple = conversation.mode === 'simple';
  const { maxTokens } = replySizes[fallback ? 'short' : styleOf(conversation, cast).length];
  const begun = steering?.begun ? `${steering.begun}\n${reply.isProse ? '\n' : ''}` : '';
  stream.show(begun);
  const [stop, unfit] = [new AbortController(), new AbortController()];
  const stopListening = listenForStop(ctx, reply, stop);
  try {
    const composed = await (attempt.composing ?? composePrompt(ctx, scene, speaker, reply, steering));
    let written = '';
    const answer = await streamText(ctx, fallback ? 'chat-remark' : 'chat-turn', {
      prompt: composed.prompt,
      tier,
      effort: 'low',
      maxTokens,
      shape: { speech: names, maxTokens },
      signal,
      stop: AbortSignal.any([stop.signal, unfit.signal]),
      onText(delta) {
        const from = written.length;
        written += delta;
        if (wholeSentences(delta) && !isFit(ctx, scene, latestSentences(written, from))) unfit.abort();
        if (!unfit.signal.aborted) stream.show(begun + (isSimple ? speechSoFar(written) : written));
      },
      about: fallback ? { fallback } : composed.about,
    });
    if (unfit.signal.aborted) throw new AppError('safety.outputWithheld');

    const said = cleanText(answer.text);
    assertFit(ctx, scene, said);
    return {
      text: said && begun + (isSimple ? withoutNarration(said) : said),
      stopped: stop.signal.aborted,
      cutShort: answer.cutShort,
      recalled: composed.trace,
      promptWeight: weighPrompt(composed.prompt),
    };
  } finally {
    stopListening();
  }
}

/** Call it with the user's lock. A reply that is no longer pending stays as it is. */
export async function finishReply(
  ctx: UserContext,
  { scene, reply, speaker }: Attempt,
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
    // A persona is the novel's, and adds nothing to its character's popularity.
    if (done.holdId && !scene.conversation.novelId && speaker.character.ownerId !== ctx.user.id)
      await noteChatActivity(ctx, speaker.character.id);
    // A stock line, said when the model failed, has no trace and needs no review.
    if (written.recalled) await reviewReply.enqueue(ctx, done.id);
  }
  await ctx.events.publish(replyTopic(reply.id));
  await announceChange(ctx, reply.conversationId);
}

export function pendingReply({ conversation, cast }: Scene, { character }: Partner, hold?: Hold): NewMessage {
  const isProse = styleOf(conversation, cast).manner === 'prose';
  return {
    sender: 'character',
    speakerId: character.id,
    text: '',
    status: 'pending',
    holdId: hold?.id,
    isProse,
  };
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

const readStopped = prepared((db, { id }: Slots<'id'>) =>
  db
    .select({ id: messages.id })
    .from(messages)
    .where(and(eq(messages.id, id), messages.stopped)),
);

/** The stop button may be pressed on any instance, even before this listens. Returns the function that stops listening. */
function listenForStop(
  { db, events, tasks }: UserContext,
  reply: Message,
  stop: AbortController,
): () => void {
  const check = (): void =>
    tasks.run('check-stop', async () => {
      if ((await readStopped(db, { id: reply.id })).length > 0) stop.abort();
    });
  check();
  return events.listen(stopTopic(reply.conversationId), check);
}
