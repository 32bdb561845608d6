import { and, desc, eq, ne } from 'drizzle-orm';
import { conversations, groupMembers } from '#db/schema/chat.ts';
import { wholeChat, type Witnessed } from '#server/features/memory/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import type { Partner } from '../partner.ts';

const mostGroups = 3;

/** The character's other chats with this user: their one-to-one chat, and its part in their latest groups. */
export async function witnessedElsewhere(
  { db, user }: UserContext,
  { character, conversation }: Partner,
  hereId: string,
): Promise<Witnessed[]> {
  const groups = await db
    .select({ id: conversations.id, ranges: groupMembers.presence })
    .from(conversations)
    .innerJoin(
      groupMembers,
      and(eq(groupMembers.conversationId, conversations.id), eq(groupMembers.characterId, character.id)),
    )
    .where(
      and(eq(conversations.userId, user.id), eq(conversations.kind, 'group'), ne(conversations.id, hereId)),
    )
    .orderBy(desc(conversations.lastMessageAt))
    .limit(mostGroups);
  return conversation && conversation.id !== hereId ? [wholeChat(conversation.id), ...groups] : groups;
}
