import { and, eq, inArray } from 'drizzle-orm';
import { z } from 'zod';
import { conversations, messages, meterChanges } from '#db/schema/chat/chat.ts';
import { tarotDraws } from '#db/schema/chat/tarot.ts';
import { lockUser } from '#db/sql.ts';
import { chatLimits } from '#domain/chat/limits.ts';
import { line, text } from '#domain/schemas.ts';
import { assertSteeringAllowed, romanceAllowed } from '#server/features/base/index.ts';
import { characterId, countLostChats, publicIdOf } from '#server/features/characters/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { castOf } from './cast.ts';
import { appendGreeting, ensureConversation, findChat, ownChat } from './conversation.ts';
import { announceChange } from './memory/chat-job.ts';
import { forgetChat } from './memory/store.ts';
import { takeBackAll } from './meters/store.ts';
import { assertOpen, findPartner, type Conversation } from './partner.ts';
import { agesIn } from './scene.ts';
import { assertNotWriting, lastMessage } from './tail.ts';

/** The id in the chat's address: its own, or its character's if it is the main chat. */
export const chatInput = z.object({ chatId: characterId });

export const chatSettings = z.object({
  /** Null until the chat has begun. */
  conversationId: z.string().nullable(),
  /** Null for a group, and until the chat has begun. */
  characterId: z.string().nullable(),
  title: z.string(),
  isMain: z.boolean(),
  isPinned: z.boolean(),
  isArchived: z.boolean(),
  persona: z.object({ name: z.string(), about: z.string() }),
});

export const personaInput = chatInput.extend({
  name: line(chatLimits.personaName),
  about: text(chatLimits.personaAbout),
});

export async function readSettings(ctx: UserContext, chatId: string): Promise<z.input<typeof chatSettings>> {
  const chat = await findChat(ctx, chatId);
  return {
    conversationId: chat?.id ?? null,
    characterId: chat?.characterId ? publicIdOf({ id: chat.characterId }) : null,
    title: chat?.title ?? '',
    isMain: chat?.isMain ?? false,
    isPinned: chat?.isPinned ?? false,
    isArchived: chat?.isArchived ?? false,
    persona: { name: chat?.personaName ?? '', about: chat?.personaAbout ?? '' },
  };
}

/** It can be set before the first message, and then the greeting uses it. */
export function setPersona(ctx: UserContext, input: z.output<typeof personaInput>): Promise<void> {
  const { db, user } = ctx;
  const persona = { personaName: input.name, personaAbout: input.about };
  return db.transaction(async () => {
    await lockUser(db, user.id);
    let chat = await findChat(ctx, input.chatId);
    if (!chat) {
      const partner = await findPartner(ctx, input.chatId);
      assertOpen(partner);
      chat = await ensureConversation(ctx, partner, persona);
    }
    const involvesMinor = !romanceAllowed(agesIn(ctx, await castOf(ctx, chat)));
    for (const field of ['name', 'about'] as const)
      assertSteeringAllowed(input[field], { involvesMinor }, field);
    await db.update(conversations).set(persona).where(eq(conversations.id, chat.id));
    await announceChange(ctx, chat.id);
  });
}

/** Erases the messages and the memories, and all that the chat did to any meters. Call it with the user's lock. */
async function empty(ctx: UserContext, chatId: string): Promise<Conversation> {
  const { db } = ctx;
  const chat = await ownChat(ctx, chatId);
  const inChat = eq(messages.conversationId, chat.id);
  assertNotWriting(await lastMessage(ctx, chat.id));
  await forgetChat(ctx, chat.id);
  await db.delete(meterChanges).where(eq(meterChanges.conversationId, chat.id));
  // What is left are a group's changes, which its members' own chats keep.
  await takeBackAll(
    ctx,
    inArray(meterChanges.messageId, db.select({ id: messages.id }).from(messages).where(inChat)),
  );
  await db.delete(tarotDraws).where(eq(tarotDraws.conversationId, chat.id));
  await db.delete(messages).where(inChat);
  await announceChange(ctx, chat.id);
  return chat;
}

/** The paid start stays. The main chat's place goes to the oldest of the others, an archived one last. */
export function deleteChat(ctx: UserContext, chatId: string): Promise<void> {
  const { db, user } = ctx;
  return db.transaction(async () => {
    await lockUser(db, user.id);
    const { id, characterId: partnerId, isMain } = await empty(ctx, chatId);
    await db.delete(conversations).where(eq(conversations.id, id));
    if (!partnerId || !isMain) return;
    const [heir] = await db
      .select({ id: conversations.id })
      .from(conversations)
      .where(and(eq(conversations.userId, user.id), eq(conversations.characterId, partnerId)))
      .orderBy(conversations.isArchived, conversations.createdAt, conversations.id)
      .limit(1);
    if (heir) await db.update(conversations).set({ isMain: true }).where(eq(conversations.id, heir.id));
    else await countLostChats(ctx, [partnerId]);
  });
}

/** The persona and the opening stay, and so does the paid start. */
export function startOver(ctx: UserContext, chatId: string): Promise<void> {
  const { db, user, clock } = ctx;
  return db.transaction(async () => {
    await lockUser(db, user.id);
    const chat = await empty(ctx, chatId);
    const now = clock.now();
    await db
      .update(conversations)
      .set({ meters: null, story: null, aiNoticeAt: now, createdAt: now })
      .where(eq(conversations.id, chat.id));
    const partner = chat.characterId && (await findPartner(ctx, chat.id));
    if (partner && partner.access !== 'unavailable') await appendGreeting(ctx, partner, chat);
  });
}
