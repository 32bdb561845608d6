import { and, eq, or, sql } from 'drizzle-orm';
import { prepared, type Slots } from '#db/prepared.ts';
import { conversations, messages } from '#db/schema/chat/chat.ts';
import { only } from '#db/sql.ts';
import type { CardData } from '#domain/characters/cards/card.ts';
import { renderText, type Setting } from '#domain/characters/cards/render.ts';
import { after, hour } from '#domain/time.ts';
import { countNewChat, occasionOf } from '#server/features/characters/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { announceChange } from './memory/chat-job.ts';
import { indexMessage } from './memory/store.ts';
import type { Conversation, Partner } from './partner.ts';
import type { Message } from './views.ts';

export type NewMessage = Omit<typeof messages.$inferInsert, 'conversationId' | 'seq' | 'createdAt'>;

const aiNoticeEveryMs = 3 * hour;

const readChat = prepared((db, { userId, chatId }: Slots<'userId' | 'chatId'>) =>
  db
    .select()
    .from(conversations)
    .where(
      and(
        eq(conversations.userId, userId),
        or(eq(conversations.id, chatId), and(eq(conversations.characterId, chatId), conversations.isMain)),
      ),
    ),
);

/** `chatId` is the id in the chat's address: its own, or its character's if it is the main chat. */
export async function findChat({ db, user }: UserContext, chatId: string): Promise<Conversation | undefined> {
  return (await readChat(db, { userId: user.id, chatId }))[0];
}

export async function ownChat(ctx: UserContext, chatId: string): Promise<Conversation> {
  const conversation = await findChat(ctx, chatId);
  if (!conversation) throw new AppError('chat.notFound', { status: 404 });
  return conversation;
}

export function userNameIn({ user }: UserContext, conversation: Conversation | null): string {
  return conversation?.personaName || user.displayName;
}

export function isAiNoticeDue({ clock }: UserContext, conversation: Conversation): boolean {
  return after(conversation.aiNoticeAt, aiNoticeEveryMs) <= clock.now();
}

const takeSeq = prepared(
  (db, { conversationId, at, noticeAt }: Slots<'conversationId' | 'at' | 'noticeAt'>) =>
    db
      .update(conversations)
      .set({
        lastSeq: sql`${conversations.lastSeq} + 1`,
        lastMessageAt: sql`${at}`,
        isListed: true,
        aiNoticeAt: sql`coalesce(${noticeAt}, ${conversations.aiNoticeAt})`,
      })
      .where(eq(conversations.id, conversationId))
      .returning({ seq: conversations.lastSeq }),
);

/** Call it with the user's lock. */
export async function appendMessage(
  ctx: UserContext,
  conversationId: string,
  message: NewMessage,
): Promise<Message> {
  const { db, clock } = ctx;
  const createdAt = clock.now();
  const at = createdAt.toISOString();
  const { seq } = only(await takeSeq(db, { conversationId, at, noticeAt: message.aiNotice ? at : null }));
  return only(
    await db
      .insert(messages)
      .values({ ...message, conversationId, seq, createdAt })
      .returning(),
  );
}

/** Appends a finished message, and indexes it under its speaker's name. */
export async function appendSaid(
  ctx: UserContext,
  conversationId: string,
  speaker: string,
  said: Omit<NewMessage, 'status'>,
): Promise<Message> {
  const message = await appendMessage(ctx, conversationId, { ...said, status: 'done' });
  await indexMessage(ctx, message, speaker);
  return message;
}

/** What a card's macros stand for in this chat. */
export function settingOf(
  ctx: UserContext,
  character: Partner['character'],
  conversation: Conversation | null,
  card?: CardData,
): Setting {
  return {
    ...occasionOf(ctx, character),
    char: card?.nickname || character.name,
    user: userNameIn(ctx, conversation),
    persona: conversation?.personaAbout,
  };
}

export function greetingOf(ctx: UserContext, { character, conversation }: Partner): string | null {
  if (!ctx.config.chatWelcome) return null;
  return renderText(character.sheet.greeting, settingOf(ctx, character, conversation)) || null;
}

export async function appendGreeting(
  ctx: UserContext,
  partner: Partner,
  conversationId: string,
): Promise<void> {
  const text = greetingOf(ctx, partner);
  const { id: speakerId, name } = partner.character;
  if (text)
    await appendSaid(ctx, conversationId, name, { sender: 'character', speakerId, kind: 'greeting', text });
}

/** The partner's conversation, begun with its greeting if there was none. Call it with the user's lock. */
export async function ensureConversation(
  ctx: UserContext,
  partner: Partner,
  persona?: Pick<Conversation, 'personaName' | 'personaAbout'>,
): Promise<Conversation> {
  if (partner.conversation) return partner.conversation;
  const now = ctx.clock.now();
  const conversation = only(
    await ctx.db
      .insert(conversations)
      .values({
        ...persona,
        userId: ctx.user.id,
        characterId: partner.character.id,
        isMain: true,
        lastMessageAt: now,
        aiNoticeAt: now,
        createdAt: now,
      })
      .returning(),
  );
  await appendGreeting(ctx, { ...partner, conversation }, conversation.id);
  await countNewChat(ctx, partner.character.id);
  await announceChange(ctx, conversation.id);
  return conversation;
}
