import { and, asc, between, eq, sql, type SQL } from 'drizzle-orm';
import { prepared, type Slots } from '#db/prepared.ts';
import { characters } from '#db/schema/characters/characters.ts';
import { conversations, groupMembers, messages } from '#db/schema/chat/chat.ts';
import { isAmong } from '#db/sql.ts';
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
  /** False in a story that keeps its own time. */
  isDated: boolean;
}

/** The messages that may go into a prompt. */
export const inMind = sql`${messages.shown} and ${messages.status} = 'done' and not ${messages.forgotten}`;

type LineReader<Name extends string> = (
  ctx: UserContext,
  values: Record<Name, string | number>,
) => Promise<Line[]>;

/** Every text that memory gives to a model comes through here, and so from this user's own chats. */
function lineReader<Name extends string>(
  where: (slots: Slots<Name>) => SQL | undefined,
): LineReader<Name | 'limit'> {
  const read = prepared((db, slots: Slots<Name | 'limit' | 'userId' | 'userName'>) =>
    db
      .select({
        id: messages.id,
        seq: messages.seq,
        speaker: sql<string>`coalesce(${groupMembers.alias}, ${characters.name}, nullif(${conversations.personaName}, ''), ${slots.userName})`,
        speakerId: messages.speakerId,
        replyToSeq: messages.replyToSeq,
        text: messages.text,
        at: messages.createdAt,
        isDated: conversations.knowsTime,
      })
      .from(messages)
      .innerJoin(conversations, eq(conversations.id, messages.conversationId))
      .leftJoin(characters, eq(characters.id, messages.speakerId))
      .leftJoin(
        groupMembers,
        and(
          eq(groupMembers.conversationId, conversations.id),
          eq(sql`coalesce(${groupMembers.personaId}, ${groupMembers.characterId})`, messages.speakerId),
        ),
      )
      .where(and(eq(conversations.userId, slots.userId), inMind, where(slots)))
      .orderBy(asc(messages.seq))
      .limit(slots.limit),
  );
  return ({ db, user }, values) => read(db, { ...values, userId: user.id, userName: user.displayName });
}

const readBetween = lineReader(({ conversationId, from, to }: Slots<'conversationId' | 'from' | 'to'>) =>
  and(eq(messages.conversationId, conversationId), between(messages.seq, from, to)),
);
const readById = lineReader(({ ids }: Slots<'ids'>) => isAmong(messages.id, ids));
const readUnread = lineReader(({ conversationId }: Slots<'conversationId'>) =>
  and(eq(messages.conversationId, conversationId), sql`${messages.unread}`),
);

const lastSeq = 2 ** 31 - 1;

/** The first `limit` lines of a stretch, both ends included. Without `to`, it runs to the chat's end. */
export function linesBetween(
  ctx: UserContext,
  conversationId: string,
  { from, to = lastSeq, limit = to - from + 1 }: { from: number; to?: number; limit?: number },
): Promise<Line[]> {
  return readBetween(ctx, { conversationId, from, to, limit });
}

export async function linesById(ctx: UserContext, ids: string[]): Promise<Line[]> {
  return ids.length === 0 ? [] : readById(ctx, { ids: ids.join(' '), limit: ids.length });
}

/** The oldest whose facts have not been noted. */
export function unreadLines(ctx: UserContext, conversationId: string, limit: number): Promise<Line[]> {
  return readUnread(ctx, { conversationId, limit });
}

export function dated({ config }: UserContext, text: string, at: Date | false): string {
  return at ? `[${dayOf(at, config.timeZone)}] ${text}` : text;
}

export function datedLine(ctx: UserContext, { at, isDated, speaker, text }: Line): string {
  return dated(ctx, `${speaker}: ${text.replace(/\s+/g, ' ')}`, isDated && at);
}

/** False when one of the lines was edited, deleted or forgotten while a model was reading it. */
export function areUnchanged(before: Pick<Line, 'id' | 'text'>[], now: Pick<Line, 'id' | 'text'>[]): boolean {
  const texts = new Map(now.map(({ id, text }) => [id, text]));
  return before.every(({ id, text }) => texts.get(id) === text);
}
