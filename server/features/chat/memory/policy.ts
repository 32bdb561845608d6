import { and, eq, inArray } from 'drizzle-orm';
import { prepared, type Slots } from '#db/prepared.ts';
import { characters } from '#db/schema/characters/characters.ts';
import { conversations, groupMembers, messages } from '#db/schema/chat/chat.ts';
import { memories } from '#db/schema/chat/memory.ts';
import { ageOf } from '#server/features/accounts/index.ts';
import { assertTextAllowed, isMinor } from '#server/features/base/index.ts';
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

const readMessage = prepared((db, { id, userId }: Slots<'id' | 'userId'>) =>
  db
    .select({ message: messages })
    .from(messages)
    .innerJoin(conversations, eq(conversations.id, messages.conversationId))
    .where(and(eq(messages.id, id), eq(conversations.userId, userId))),
);

export async function findOwnMessage({ db, user }: UserContext, id: string): Promise<Message | undefined> {
  return (await readMessage(db, { id, userId: user.id }))[0]?.message;
}

export async function ownMessage(ctx: UserContext, id: string): Promise<Message> {
  const message = await findOwnMessage(ctx, id);
  if (!message) throw new AppError('chat.messageNotFound', { status: 404 });
  return message;
}

/** A memory goes into prompts as a message does, so the youngest in the chat decides what it may say. */
export async function assertMayRemember(
  ctx: UserContext,
  conversationId: string,
  text: string,
): Promise<void> {
  const { db, user } = ctx;
  const { characterId } = await ownConversation(ctx, conversationId);
  const members = db
    .select({ id: groupMembers.characterId })
    .from(groupMembers)
    .where(eq(groupMembers.conversationId, conversationId));
  const cast = await db
    .select({ age: characters.age })
    .from(characters)
    .where(characterId ? eq(characters.id, characterId) : inArray(characters.id, members));
  assertTextAllowed(
    text,
    { involvesMinor: [ageOf(ctx, user), ...cast.map(({ age }) => age)].some(isMinor) },
    'text',
  );
}
