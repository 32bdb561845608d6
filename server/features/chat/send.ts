import { and, asc, desc, eq, gte } from 'drizzle-orm';
import { z } from 'zod';
import { messages } from '#db/schema/chat.ts';
import { lockUser } from '#db/sql.ts';
import { chatLimits } from '#domain/chat/limits.ts';
import { helpLines } from '#domain/safety.ts';
import { id, text } from '#domain/schemas.ts';
import { after, hour } from '#domain/time.ts';
import { ageOf } from '#server/features/accounts/index.ts';
import { characterId } from '#server/features/characters/index.ts';
import { assertWithinCaps } from '#server/features/models/index.ts';
import { assertTextAllowed, romanceAllowed, suggestsSelfHarm } from '#server/features/safety/index.ts';
import { payment, reserve, type Hold } from '#server/features/wallet/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { appendMessage, ensureConversation } from './conversation.ts';
import { assertOpen, findPartner, type Partner } from './partner.ts';
import { beginReply } from './reply.ts';
import { turnPrice } from './turn-price.ts';
import { messageView, toMessageView, type Message } from './views.ts';

const turnInput = z.object({
  characterId,
  quote: payment.shape.quote,
  /** Accept `quote` for later turns too, until the price changes. */
  dontAskAgain: z.boolean().default(false),
});

export const sendInput = turnInput.extend({
  /** Made by the caller. Sending it again returns the same turn. */
  id,
  message: text(chatLimits.message),
});
type Send = z.output<typeof sendInput>;

export const retryInput = turnInput.extend({ requestId: payment.shape.requestId });

export const turn = z.object({ message: messageView, reply: messageView.nullable() });
type Turn = z.input<typeof turn>;

const aiNoticeEveryMs = 3 * hour;

async function lastMessage({ db }: UserContext, conversationId: string): Promise<Message | undefined> {
  const [last] = await db
    .select()
    .from(messages)
    .where(eq(messages.conversationId, conversationId))
    .orderBy(desc(messages.seq))
    .limit(1);
  return last;
}

async function reserveTurn(
  ctx: UserContext,
  requestId: string,
  input: z.output<typeof turnInput>,
): Promise<Hold> {
  await assertWithinCaps(ctx);
  const charge = {
    ...(await turnPrice(ctx)),
    requestId,
    quote: input.quote,
    remember: input.dontAskAgain,
    request: input.characterId,
  };
  const { hold, repeated } = await reserve(ctx, charge);
  if (repeated) throw new AppError('wallet.requestReused', { status: 409 });
  return hold;
}

async function earlierTurn(ctx: UserContext, partner: Partner, input: Send): Promise<Turn | undefined> {
  const { db, locale } = ctx;
  const [sent] = await db.select().from(messages).where(eq(messages.id, input.id));
  if (!sent) return undefined;
  if (
    sent.conversationId !== partner.conversation?.id ||
    sent.sender !== 'user' ||
    sent.text !== input.message
  ) {
    throw new AppError('wallet.requestReused', { status: 409 });
  }
  const [next] = await db
    .select()
    .from(messages)
    .where(and(eq(messages.conversationId, sent.conversationId), gte(messages.seq, sent.seq + 1)))
    .orderBy(asc(messages.seq))
    .limit(1);
  return {
    message: toMessageView(sent, locale),
    reply: next?.sender === 'character' ? toMessageView(next, locale) : null,
  };
}

function saveTurn(ctx: UserContext, input: Send, helpNotice: boolean): Promise<Turn> {
  const { db, user, clock, locale } = ctx;
  return db.transaction(async () => {
    await lockUser(db, user.id);
    const partner = await findPartner(ctx, input.characterId);
    const earlier = await earlierTurn(ctx, partner, input);
    if (earlier) return earlier;

    assertOpen(partner);
    const involvesMinor = !romanceAllowed({ characterAge: partner.character.age, userAge: ageOf(ctx, user) });
    assertTextAllowed(input.message, { involvesMinor });
    const conversation = await ensureConversation(ctx, partner);
    const last = await lastMessage(ctx, conversation.id);
    if (last?.status === 'pending') throw new AppError('chat.replyPending', { status: 409 });
    const hold = await reserveTurn(ctx, input.id, input);

    if (last?.status === 'failed') await db.delete(messages).where(eq(messages.id, last.id));
    const aiNotice = after(conversation.aiNoticeAt, aiNoticeEveryMs) <= clock.now();
    const message = await appendMessage(ctx, conversation.id, {
      id: input.id,
      sender: 'user',
      text: input.message,
      status: 'done',
      aiNotice,
      helpNotice,
    });
    const reply = await beginReply(ctx, partner.character, conversation.id, hold);
    return { message: toMessageView(message, locale), reply: toMessageView(reply, locale) };
  });
}

/** Saves the message and a pending reply, and returns. The reply is written whether or not anyone listens. */
export async function sendMessage(ctx: UserContext, input: Send): Promise<Turn> {
  const needsHelp = suggestsSelfHarm(input.message);
  try {
    return await saveTurn(ctx, input, needsHelp);
  } catch (error) {
    // Help does not wait for a payment, or for anything else that stopped the turn.
    if (!needsHelp || !(error instanceof AppError)) throw error;
    throw new AppError(error.code, { ...error.details, helpLine: helpLines[ctx.locale] });
  }
}

/** Replaces the chat's failed reply with a new attempt, whose id is the request's. */
export function retryReply(
  ctx: UserContext,
  input: z.output<typeof retryInput>,
): Promise<z.input<typeof messageView>> {
  const { db, user, locale } = ctx;
  return db.transaction(async () => {
    await lockUser(db, user.id);
    const partner = await findPartner(ctx, input.characterId);
    assertOpen(partner);
    const last = partner.conversation && (await lastMessage(ctx, partner.conversation.id));
    if (last?.id === input.requestId || last?.status === 'pending') return toMessageView(last, locale);
    if (last?.status !== 'failed') throw new AppError('chat.nothingToRetry', { status: 409 });
    if ((await db.$count(messages, eq(messages.id, input.requestId))) > 0)
      throw new AppError('wallet.requestReused', { status: 409 });

    const hold = await reserveTurn(ctx, input.requestId, input);
    await db.delete(messages).where(eq(messages.id, last.id));
    return toMessageView(
      await beginReply(ctx, partner.character, last.conversationId, hold, input.requestId),
      locale,
    );
  });
}
