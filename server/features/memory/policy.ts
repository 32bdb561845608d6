import { and, eq } from 'drizzle-orm';
import { conversations, messages } from '#db/schema/chat.ts';
import { memories } from '#db/schema/memory.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import type { Memory } from './known.ts';
import type { Message } from './store.ts';

export async function ownConversation(
  { db, user }: UserContext,
  id: string,
): Promise<typeof conversations.$inferSelect> {
  const [conversation] = await db
    .select()
    .from(conversations)
    .where(and(eq(conversations.id, id), eq(conversations.userId, user.id)));
  if (!conversation) throw new AppError('chat.notFound', { status: 404 });
  return conversation;
}

export async function ownMemory({ db, user }: UserContext, id: string): Promise<Memory> {
  const [row] = await db
    .select({ memory: memories })
    .from(memories)
    .innerJoin(conversations, eq(conversations.id, memories.conversationId))
    .where(and(eq(memories.id, id), eq(conversations.userId, user.id)));
  if (!row?.memory.text) throw new AppError('memory.notFound', { status: 404 });
  return row.memory;
}

export async function ownMessage({ db, user }: UserContext, id: string): Promise<Message> {
  const [row] = await db
    .select({ message: messages })
    .from(messages)
    .innerJoin(conversations, eq(conversations.id, messages.conversationId))
    .where(and(eq(messages.id, id), eq(conversations.userId, user.id)));
  if (!row) throw new AppError('chat.messageNotFound', { status: 404 });
  return row.message;
}
