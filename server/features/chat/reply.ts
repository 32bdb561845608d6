import { and, eq } from 'drizzle-orm';
import { messages } from '#db/schema/chat.ts';
import { afterCommit } from '#db/transactions.ts';
import { cleanText } from '#domain/text.ts';
import { ageOf } from '#server/features/accounts/index.ts';
import { guideId, publicIdOf, type Character } from '#server/features/characters/index.ts';
import { streamText } from '#server/features/models/index.ts';
import { romanceAllowed } from '#server/features/safety/index.ts';
import { settle, type Hold } from '#server/features/wallet/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError, codeOf } from '#server/platform/errors.ts';
import { TextStream } from '#server/platform/text-streams.ts';
import { announceChange, appendMessage } from './conversation.ts';
import { demoReply } from './demo/reply.ts';
import { failReply, replyTopic } from './fail-reply.ts';
import { chatPrompt, recentMessages } from './prompt.ts';
import type { Message } from './views.ts';

const saveEveryMs = 500;
const maxReplyTokens = 2048;

interface Attempt {
  character: Character;
  reply: Message;
  hold: Hold;
  stream: TextStream;
}

/** Saves the text as it grows, for a reload and for other instances. Returns the function that stops. */
function keepSaving({ db, events, tasks }: UserContext, { reply, stream }: Attempt): () => void {
  let saved = '';
  let saving = false;
  async function save(): Promise<void> {
    saving = true;
    saved = stream.text;
    try {
      await db
        .update(messages)
        .set({ text: saved })
        .where(and(eq(messages.id, reply.id), eq(messages.status, 'pending')));
      await events.publish(replyTopic(reply.id));
    } finally {
      saving = false;
    }
  }
  const timer = setInterval(() => {
    if (!saving && stream.text !== saved) tasks.run('save-reply', save);
  }, saveEveryMs);
  return () => clearInterval(timer);
}

async function write(
  ctx: UserContext,
  { character, reply, hold, stream }: Attempt,
  signal: AbortSignal,
): Promise<string> {
  const history = await recentMessages(ctx, reply);
  const { text } = await streamText(ctx, 'chat-turn', {
    prompt: chatPrompt(ctx, character, history),
    tier: hold.asset === 'free' ? 'fast' : 'main',
    effort: 'low',
    maxTokens: maxReplyTokens,
    signal,
    onText: (delta) => stream.append(delta.replaceAll('\0', '')),
    demo: () =>
      demoReply({
        character,
        userName: ctx.user.displayName,
        message: history.at(-1)?.text ?? '',
        locale: ctx.locale,
        romance: romanceAllowed({ characterAge: character.age, userAge: ageOf(ctx, ctx.user) }),
        isGuide: character.id === guideId,
        seed: reply.id,
      }),
  });
  return cleanText(text).trim();
}

async function deliver(ctx: UserContext, attempt: Attempt): Promise<void> {
  const { character, reply, hold, stream } = attempt;
  const stopSaving = keepSaving(ctx, attempt);
  try {
    await settle(ctx, hold, {
      produce: (signal) => write(ctx, attempt, signal),
      async save(text) {
        await ctx.db.update(messages).set({ text, status: 'done' }).where(eq(messages.id, reply.id));
        await ctx.events.publish(replyTopic(reply.id));
        await announceChange(ctx, reply.conversationId);
        return { id: reply.id, title: character.name, url: `/chat/${publicIdOf(character)}` };
      },
    });
  } catch (error) {
    await failReply(ctx, { ...reply, userId: ctx.user.id }, codeOf(error));
    if (!(error instanceof AppError)) throw error;
  } finally {
    stopSaving();
    ctx.streams.delete(reply.id);
    stream.end();
  }
}

/** Saves a pending reply, and starts writing it once the open transaction has committed. */
export async function beginReply(
  ctx: UserContext,
  character: Character,
  conversationId: string,
  hold: Hold,
  id?: string,
): Promise<Message> {
  const reply = await appendMessage(ctx, conversationId, {
    id,
    sender: 'character',
    text: '',
    status: 'pending',
    holdId: hold.id,
  });
  await announceChange(ctx, conversationId);
  const stream = new TextStream();
  afterCommit(() => ctx.streams.set(reply.id, stream));
  ctx.tasks.run('reply', () => deliver(ctx, { character, reply, hold, stream }));
  return reply;
}
