import { randomUUID } from 'node:crypto';
import { and, eq, or, sql } from 'drizzle-orm';
import { prepared, preparedInsert, type Slots } from '#db/prepared.ts';
import { conversations, messages } from '#db/schema/chat/chat.ts';
import { only } from '#db/sql.ts';
import type { CardData } from '#domain/characters/cards/card.ts';
import { renderText, type Setting } from '#domain/characters/cards/render.ts';
import { chatLimits } from '#domain/chat/limits.ts';
import { after, hour } from '#domain/time.ts';
import { countNewChat, occasionOf } from '#server/features/characters/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { translator } from '#server/platform/i18n.ts';
import { announceChange } from './memory/chat-job.ts';
import { indexMessage } from './memory/store.ts';
import { openingsOf } from './openings.ts';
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

/** Takes the chat's next place, and puts the message there. */
const insertLast = preparedInsert<Omit<typeof messages.$inferInsert, 'seq'>, Message[]>((db, message) => {
  const at = sql`${sql.param(message.createdAt, messages.createdAt)}`;
  const place = db.$with('place').as(
    db
      .update(conversations)
      .set({
        lastSeq: sql`${conversations.lastSeq} + 1`,
        lastMessageAt: at,
        isListed: true,
        aiNoticeAt: sql`case when ${message.aiNotice ?? false} then ${at} else ${conversations.aiNoticeAt} end`,
      })
      .where(eq(conversations.id, message.conversationId))
      .returning({ seq: conversations.lastSeq }),
  );
  return db
    .with(place)
    .insert(messages)
    .values({ ...message, seq: sql`(select * from ${place})` })
    .returning();
});

/** Call it with the user's lock. */
export async function appendMessage(
  { db, clock }: UserContext,
  conversationId: string,
  message: NewMessage,
): Promise<Message> {
  return only(await insertLast(db, { ...message, conversationId, createdAt: clock.now() }));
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

export function greetingOf(
  ctx: UserContext,
  { character, conversation }: Partner,
  source = character.sheet.greeting,
): string | null {
  if (!ctx.config.chatWelcome) return null;
  return renderText(source, settingOf(ctx, character, conversation)) || null;
}

/** The chat's own opening, or the character's greeting if that one is gone. */
export async function appendGreeting(
  ctx: UserContext,
  partner: Partner,
  conversation: Conversation,
): Promise<void> {
  const source =
    conversation.opening > 0 ? (await openingsOf(ctx, partner)).get(conversation.opening) : undefined;
  const text = greetingOf(ctx, { ...partner, conversation }, source);
  const { id: speakerId, name } = partner.character;
  if (text)
    await appendSaid(ctx, conversation.id, name, { sender: 'character', speakerId, kind: 'greeting', text });
}

/** What a group has in common with its branches. */
export function rootOf({ id, rootId }: Pick<Conversation, 'id' | 'rootId'>): string {
  return rootId ?? id;
}

/** Which chat with this character, or of this group's line, a new one would be. Refuses one too many. */
export async function nextNumber(
  { db, user }: UserContext,
  { characterId, rootId }: Pick<Conversation, 'characterId' | 'rootId'>,
): Promise<number> {
  const isSibling = characterId
    ? eq(conversations.characterId, characterId)
    : sql`${rootId} in (${conversations.id}, ${conversations.rootId})`;
  const count = await db.$count(conversations, and(eq(conversations.userId, user.id), isSibling));
  const max = chatLimits.chats;
  if (count >= max) throw new AppError('chat.tooManyChats', { status: 409, params: { max } });
  return count + 1;
}

type ChatFields = Partial<Omit<Conversation, 'id' | 'userId' | 'kind' | 'characterId' | 'isMain' | 'rootId'>>;

/**
 * Adds a one-to-one chat that has no message yet. The first is the main chat, and a later one is named by its number
 * unless it has a title. Call it with the user's lock, for a partner that is open.
 */
export async function addConversation(
  ctx: UserContext,
  { character }: Partner,
  fields: ChatFields = {},
  id: string = randomUUID(),
): Promise<Conversation> {
  const { db, user, clock, locale } = ctx;
  const now = clock.now();
  const number = await nextNumber(ctx, { characterId: character.id, rootId: null });
  const isMain = number === 1;
  const conversation = only(
    await db
      .insert(conversations)
      .values({
        ...{ lastMessageAt: now, aiNoticeAt: now, createdAt: now, ...fields },
        ...{ id, userId: user.id, characterId: character.id, isMain, rootId: isMain ? null : id },
        title: fields.title || (isMain ? '' : translator(locale)('chat:chats.numbered', { number })),
      })
      .returning(),
  );
  // A character's count is of the members who have a chat with it.
  if (isMain) await countNewChat(ctx, character.id);
  await announceChange(ctx, id);
  return conversation;
}

/** The partner's conversation, begun with its greeting if there was none. Call it with the user's lock. */
export async function ensureConversation(
  ctx: UserContext,
  partner: Partner,
  fields?: ChatFields,
): Promise<Conversation> {
  if (partner.conversation) return partner.conversation;
  const conversation = await addConversation(ctx, partner, fields);
  await appendGreeting(ctx, partner, conversation);
  return conversation;
}
