import { and, asc, eq, sql, type SQL } from 'drizzle-orm';
import { characters } from '#db/schema/characters.ts';
import { conversations, groupMembers, messages } from '#db/schema/chat.ts';
import { dayOf } from '#domain/time.ts';
import type { UserContext } from '#server/platform/context.ts';

/** A message as memory reads it. */
export interface Line {
  id: string;
  seq: number;
  /** The user's persona or name, or the character's name. */
  speaker: string;
  /** Null for the user. */
  speakerId: string | null;
  replyToSeq: number | null;
  text: string;
  at: Date;
}

/** The messages that may go into a prompt. */
const inMind = sql`${messages.shown} and ${messages.status} = 'done' and not ${messages.forgotten}`;

/** Every text that memory gives to a model comes through here, and so from this user's own chats. */
export function readLines({ db, user }: UserContext, where: SQL | undefined, limit: number): Promise<Line[]> {
  return db
    .select({
      id: messages.id,
      seq: messages.seq,
      speaker: sql<string>`coalesce(${groupMembers.alias}, ${characters.name}, nullif(${conversations.personaName}, ''), ${user.displayName})`,
      speakerId: messages.speakerId,
      replyToSeq: messages.replyToSeq,
      text: messages.text,
      at: messages.createdAt,
    })
    .from(messages)
    .innerJoin(conversations, eq(conversations.id, messages.conversationId))
    .leftJoin(characters, eq(characters.id, messages.speakerId))
    .leftJoin(
      groupMembers,
      and(
        eq(groupMembers.conversationId, conversations.id),
        eq(groupMembers.characterId, messages.speakerId),
      ),
    )
    .where(and(eq(conversations.userId, user.id), inMind, where))
    .orderBy(asc(messages.seq))
    .limit(limit);
}

export function datedLine({ config }: UserContext, { at, speaker, text }: Line): string {
  return `[${dayOf(at, config.timeZone)}] ${speaker}: ${text.replace(/\s+/g, ' ')}`;
}

/** False when one of the lines was edited, deleted or forgotten while a model was reading it. */
export function areUnchanged(before: Line[], now: Line[]): boolean {
  const texts = new Map(now.map(({ id, text }) => [id, text]));
  return before.every(({ id, text }) => texts.get(id) === text);
}
