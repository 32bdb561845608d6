import { eq } from 'drizzle-orm';
import { groupMembers } from '#db/schema/chat/chat.ts';
import type { UserContext } from '#server/platform/context.ts';
import { findPartners, type Conversation, type Partner } from './partner.ts';
import { findPersonas } from './personas.ts';

export type Member = typeof groupMembers.$inferSelect;

export function membersOf({ db }: UserContext, conversationId: string): Promise<Member[]> {
  return db
    .select()
    .from(groupMembers)
    .where(eq(groupMembers.conversationId, conversationId))
    .orderBy(groupMembers.position);
}

/** Every character of a chat, in the room or not. */
export async function castOf(
  ctx: UserContext,
  { id, characterId, novelId }: Conversation,
): Promise<Partner[]> {
  if (characterId) return findPartners(ctx, [id]);
  const members = await membersOf(ctx, id);
  if (novelId) return findPersonas(ctx, novelId, members);
  return findPartners(
    ctx,
    members.map((member) => member.characterId),
  );
}

export function titleOf(conversation: Conversation | undefined, cast: Partner[]): string {
  const names = cast.map(({ character }) => character.name).join(', ');
  if (!conversation?.title) return names;
  return conversation.kind === 'character' ? `${names} · ${conversation.title}` : conversation.title;
}
