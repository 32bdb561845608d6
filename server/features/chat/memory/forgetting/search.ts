import { and, asc, eq, gt, inArray, lte, sql } from 'drizzle-orm';
import { characters } from '#db/schema/characters/characters.ts';
import { conversations, groupMembers, messages } from '#db/schema/chat/chat.ts';
import type { UserContext } from '#server/platform/context.ts';
import { rootOf } from '../../conversation.ts';
import type { Message } from '../store.ts';
import { mentions } from './value.ts';
import type { TellingWord } from './words.ts';

export type Said = Pick<Message, 'id' | 'seq' | 'sender' | 'text' | 'shown' | 'forgotten' | 'createdAt'>;

export interface Chat extends Pick<
  typeof conversations.$inferSelect,
  | 'id'
  | 'kind'
  | 'isMain'
  | 'rootId'
  | 'title'
  | 'lastSeq'
  | 'story'
  | 'personaName'
  | 'personaAbout'
  | 'note'
> {
  cast: { id: string; name: string }[];
}

export async function chatsOf({ db, user }: UserContext): Promise<Chat[]> {
  const rows = await db
    .select({ chat: conversations, id: characters.id, name: characters.name, alias: groupMembers.alias })
    .from(conversations)
    .leftJoin(groupMembers, eq(groupMembers.conversationId, conversations.id))
    .innerJoin(
      characters,
      eq(characters.id, sql`coalesce(${conversations.characterId}, ${groupMembers.characterId})`),
    )
    .where(eq(conversations.userId, user.id))
    .orderBy(asc(conversations.createdAt), asc(groupMembers.position));
  const chats = new Map<string, Chat>();
  for (const { chat, id, name, alias } of rows)
    chats.set(chat.id, { ...chat, cast: [...(chats.get(chat.id)?.cast ?? []), { id, name: alias ?? name }] });
  return [...chats.values()];
}

/** Whether a character brings what is said in one to the other. Only groups and main chats take part, and a group's branches keep apart. */
export function areLinked(one: Chat, other: Chat): boolean {
  const isShared = one.cast.some(({ id }) => other.cast.some((member) => member.id === id));
  const takePart = [one, other].every(({ kind, isMain }) => kind === 'group' || isMain);
  return isShared && takePart && rootOf(one) !== rootOf(other);
}

const batchSize = 1000;

/** Reads the messages themselves, because recall's index has neither alternatives nor what is forgotten already. */
export async function messagesWith({ db }: UserContext, chat: Chat, words: TellingWord[]): Promise<Said[]> {
  const { id, seq, sender, text, shown, forgotten, createdAt, conversationId, status } = messages;
  const found: Said[] = [];
  for (let from = 0; words.length > 0 && from < chat.lastSeq; from += batchSize) {
    const texts = await db
      .select({ id, text })
      .from(messages)
      .where(and(eq(conversationId, chat.id), gt(seq, from), lte(seq, from + batchSize), eq(status, 'done')));
    const ids = texts.flatMap((row) => (mentions(words, row.text) ? [row.id] : []));
    if (ids.length > 0)
      found.push(
        ...(await db
          .select({ id, seq, sender, text, shown, forgotten, createdAt })
          .from(messages)
          .where(inArray(id, ids))
          .orderBy(asc(seq))),
      );
  }
  return found;
}
