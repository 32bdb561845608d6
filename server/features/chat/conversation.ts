import { eq, sql } from 'drizzle-orm';
import { conversations, messages } from '#db/schema/chat.ts';
import { only } from '#db/sql.ts';
import { countNewChat } from '#server/features/characters/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { userTopic } from '#server/platform/events.ts';
import type { Conversation, Partner } from './partner.ts';
import type { Message } from './views.ts';

type NewMessage = Omit<typeof messages.$inferInsert, 'conversationId' | 'seq' | 'createdAt'>;

/** Call it with the user's lock. */
export async function appendMessage(
  ctx: UserContext,
  conversationId: string,
  message: NewMessage,
): Promise<Message> {
  const { db, clock } = ctx;
  const createdAt = clock.now();
  const { seq } = only(
    await db
      .update(conversations)
      .set({
        lastSeq: sql`${conversations.lastSeq} + 1`,
        lastMessageAt: createdAt,
        aiNoticeAt: message.aiNotice ? createdAt : undefined,
      })
      .where(eq(conversations.id, conversationId))
      .returning({ seq: conversations.lastSeq }),
  );
  return only(
    await db
      .insert(messages)
      .values({ ...message, conversationId, seq, createdAt })
      .returning(),
  );
}

export function announceChange({ events, user }: UserContext, conversationId: string): Promise<void> {
  return events.publish(userTopic(user.id), { type: 'chat', id: conversationId });
}

export function greetingOf({ config }: UserContext, { character }: Partner): string | null {
  return (config.chatWelcome && character.sheet.greeting) || null;
}

/** The partner's conversation, begun with its greeting if there was none. Call it with the user's lock. */
export async function ensureConversation(ctx: UserContext, partner: Partner): Promise<Conversation> {
  if (partner.conversation) return partner.conversation;
  const now = ctx.clock.now();
  const conversation = only(
    await ctx.db
      .insert(conversations)
      .values({
        userId: ctx.user.id,
        characterId: partner.character.id,
        lastMessageAt: now,
        aiNoticeAt: now,
        createdAt: now,
      })
      .returning(),
  );
  const text = greetingOf(ctx, partner);
  if (text) await appendMessage(ctx, conversation.id, { sender: 'character', text, status: 'done' });
  await countNewChat(ctx, partner.character.id);
  await announceChange(ctx, conversation.id);
  return conversation;
}
