import { and, desc, eq, gt, notExists, or, sql } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import { prepared, type Slots } from '#db/prepared.ts';
import { conversations, groupMembers } from '#db/schema/chat/chat.ts';
import type { CardData } from '#domain/characters/cards/card.ts';
import type { UserContext } from '#server/platform/context.ts';
import { findChat } from '../conversation.ts';
import { wholeChat, type Witnessed } from '../memory/known.ts';
import { metersOf } from '../meters/store.ts';
import type { Partner } from '../partner.ts';
import { cardOf } from './sheet.ts';
import { toneOf } from './tone.ts';

const mostGroups = 3;

const other = alias(conversations, 'other');

/** A group and its branches tell one story in different ways. They know nothing of each other, and others know the latest. */
const readGroups = prepared(
  (db, { userId, characterId, hereId }: Slots<'userId' | 'characterId' | 'hereId'>) => {
    const rivals = db
      .select({ id: other.id })
      .from(other)
      .where(
        and(
          eq(other.userId, userId),
          sql`coalesce(${other.rootId}, ${other.id}) = coalesce(${conversations.rootId}, ${conversations.id})`,
          or(eq(other.id, hereId), gt(other.lastMessageAt, conversations.lastMessageAt)),
        ),
      );
    return db
      .select({ id: conversations.id, ranges: groupMembers.presence })
      .from(conversations)
      .innerJoin(
        groupMembers,
        and(eq(groupMembers.conversationId, conversations.id), eq(groupMembers.characterId, characterId)),
      )
      .where(and(eq(conversations.userId, userId), eq(conversations.kind, 'group'), notExists(rivals)))
      .orderBy(desc(conversations.lastMessageAt))
      .limit(mostGroups);
  },
);

/** The character's other chats with this user: their main chat, and its part in their latest groups. Any other one-to-one chat stands alone. */
async function witnessedElsewhere(
  { db, user }: UserContext,
  { character, conversation }: Partner,
  hereId: string,
): Promise<Witnessed[]> {
  if (conversation && !conversation.isMain) return [];
  const groups = await readGroups(db, { userId: user.id, characterId: character.id, hereId });
  return conversation && conversation.id !== hereId ? [wholeChat(conversation.id), ...groups] : groups;
}

/** What a character brings to a chat from outside it. */
interface Outside {
  elsewhere: Witnessed[];
  card?: CardData;
  tone?: string;
}

/** For a novel's cast: a card is private, and another chat may have gone further in the story. */
export const nothingOutside: Outside = { elsewhere: [] };

export async function fromOutside(ctx: UserContext, speaker: Partner, hereId: string): Promise<Outside> {
  const [elsewhere, card, oneToOne] = await Promise.all([
    witnessedElsewhere(ctx, speaker, hereId),
    cardOf(ctx, speaker.character),
    // Read again, because beginning this reply may have taken another's changes back.
    findChat(ctx, speaker.conversation?.id ?? speaker.character.id),
  ]);
  return { elsewhere, card, tone: toneOf(metersOf({ ...speaker, conversation: oneToOne ?? null })) };
}
