import { and, count, eq, isNull, max, sql } from 'drizzle-orm';
import { z } from 'zod';
import { characters } from '#db/schema/characters/characters.ts';
import { conversations } from '#db/schema/chat/chat.ts';
import { novels } from '#db/schema/novels/novels.ts';
import { only } from '#db/sql.ts';
import { timestamp } from '#domain/schemas.ts';
import type { UserContext } from '#server/platform/context.ts';

export const activity = z.object({
  characters: z.number(),
  chats: z.number(),
  /** From both sides, deleted ones included. A reply and its alternatives are one. */
  messages: z.number(),
  lastMessageAt: timestamp.nullable(),
  novels: z.number(),
});

export async function activityOf({ db, user }: UserContext): Promise<z.input<typeof activity>> {
  // Each chat numbers its messages, so none of them has to be read.
  const chatting = await db
    .select({
      chats: count(),
      messages: sql`coalesce(sum(${conversations.lastSeq}), 0)`.mapWith(Number),
      lastMessageAt: max(conversations.lastMessageAt),
    })
    .from(conversations)
    .where(and(eq(conversations.userId, user.id), conversations.isListed));
  return {
    ...only(chatting),
    characters: await db.$count(
      characters,
      and(eq(characters.ownerId, user.id), isNull(characters.deletedAt)),
    ),
    novels: await db.$count(novels, and(eq(novels.authorId, user.id), isNull(novels.deletedAt))),
  };
}
