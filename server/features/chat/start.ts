import { randomUUID } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { z } from 'zod';
import { chatUnlocks, conversations, messages } from '#db/schema/chat/chat.ts';
import { lockUser } from '#db/sql.ts';
import { chatLimits } from '#domain/chat/limits.ts';
import { line } from '#domain/schemas.ts';
import { truncate } from '#domain/text.ts';
import { dropUndos, track } from '#server/features/base/index.ts';
import { paid, payment, quote, type Payment, type Priced } from '#server/features/billing/index.ts';
import { characterId, publicIdOf } from '#server/features/characters/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { once, repeatable } from '#server/platform/once.ts';
import { addConversation, appendGreeting, ensureConversation, greetingOf } from './conversation.ts';
import { announceChange } from './memory/chat-job.ts';
import { unlearnMessage } from './memory/store.ts';
import { assertOpening, opening, openingsOf } from './openings.ts';
import { assertOpen, findPartner, partnerInput, type Partner, type PartnerInput } from './partner.ts';
import { lastMessage } from './tail.ts';

export const startInput = payment.extend({ characterId });

export const createInput = z.object({
  characterId,
  opening: opening.default(0),
  title: line(chatLimits.title).default(''),
  ...repeatable,
  /** The accepted chat-start price, where it is due. */
  quote: payment.shape.quote,
});

export const createdChat = z.object({ chatId: z.string() });

export const openingList = z.array(z.object({ opening: z.number(), preview: z.string() }));
export const setOpeningInput = partnerInput.extend({ opening });

const previewLength = 400;

/** The first starts of a day are free uses. */
export function startPrice({ user, clock }: UserContext): Priced {
  return {
    entryPoint: 'character-chat-start',
    free: { key: `chat-start:${user.id}:${clock.today()}`, limit: chatLimits.freeStarts },
  };
}

/** Pays the chat-start price for a locked partner, and returns whether that cost anything. Call it with the user's lock. */
export async function unlock(ctx: UserContext, { character }: Partner, accepted: Payment): Promise<boolean> {
  const price = startPrice(ctx);
  const costs = (await quote(ctx, price)).asset !== 'free';
  await paid(
    ctx,
    { ...accepted, ...price, request: character.id },
    {
      produce: () => Promise.resolve(),
      async save() {
        await ctx.db.insert(chatUnlocks).values({ userId: ctx.user.id, characterId: character.id });
        if (costs) await track(ctx, 'chat_started_with_payment', { characterId: character.id });
        return { id: character.id, title: character.name, url: `/chat/${publicIdOf(character)}` };
      },
    },
  );
  return costs;
}

async function makeOpen(ctx: UserContext, partner: Partner, accepted: Payment): Promise<boolean> {
  if (partner.access === 'locked') return unlock(ctx, partner, accepted);
  assertOpen(partner);
  return false;
}

/** With no provider to wait for, it is all one transaction, so two tabs cannot both pay. */
export function startChat(
  ctx: UserContext,
  input: z.output<typeof startInput>,
): Promise<{ charged: boolean }> {
  return ctx.db.transaction(async () => {
    await lockUser(ctx.db, ctx.user.id);
    const partner = await findPartner(ctx, input.characterId);
    const charged = await makeOpen(ctx, partner, input);
    await ensureConversation(ctx, partner);
    return { charged };
  });
}

export function createChat(
  ctx: UserContext,
  { quote: accepted, ...wish }: z.output<typeof createInput>,
): Promise<z.input<typeof createdChat>> {
  return once(ctx, wish, async ({ characterId: id, ...fields }) => {
    await lockUser(ctx.db, ctx.user.id);
    const partner = await findPartner(ctx, id);
    await assertOpening(ctx, partner, fields.opening);
    await makeOpen(ctx, partner, { requestId: randomUUID(), quote: accepted });
    const conversation = await addConversation(ctx, partner, fields);
    await appendGreeting(ctx, partner, conversation);
    return { chatId: conversation.id };
  });
}

export async function listOpenings(
  ctx: UserContext,
  input: PartnerInput,
): Promise<z.input<typeof openingList>> {
  const partner = await findPartner(ctx, input.characterId, input.chatId);
  if (partner.access === 'unavailable') return [];
  return [...(await openingsOf(ctx, partner))].map(([number, source]) => ({
    opening: number,
    preview: truncate(greetingOf(ctx, partner, source) ?? '', previewLength),
  }));
}

/** For a chat in which nothing has been said but its greeting. All else about it stays. */
export function setOpening(ctx: UserContext, input: z.output<typeof setOpeningInput>): Promise<void> {
  const { db, user } = ctx;
  const chosen = { opening: input.opening };
  return db.transaction(async () => {
    await lockUser(db, user.id);
    const partner = await findPartner(ctx, input.characterId, input.chatId);
    assertOpen(partner);
    await assertOpening(ctx, partner, input.opening);
    const chat = partner.conversation;
    if (!chat) return void (await ensureConversation(ctx, partner, chosen));
    const greeting = await lastMessage(ctx, chat.id);
    if (greeting && greeting.kind !== 'greeting') throw new AppError('chat.alreadyBegun', { status: 409 });
    if (greeting) await unlearnMessage(ctx, greeting);
    await db.delete(messages).where(eq(messages.conversationId, chat.id));
    await dropUndos(ctx, chat.id);
    await db.update(conversations).set(chosen).where(eq(conversations.id, chat.id));
    await appendGreeting(ctx, partner, { ...chat, ...chosen });
    await announceChange(ctx, chat.id);
  });
}
