import { and, eq, isNull } from 'drizzle-orm';
import { z } from 'zod';
import { characters } from '#db/schema/characters.ts';
import { conversations } from '#db/schema/chat.ts';
import { novels } from '#db/schema/novels.ts';
import type { UserContext } from '#server/platform/context.ts';

export const activity = z.object({ characters: z.number(), chats: z.number(), novels: z.number() });

export async function activityOf({ db, user }: UserContext): Promise<z.input<typeof activity>> {
  return {
    characters: await db.$count(
      characters,
      and(eq(characters.ownerId, user.id), isNull(characters.deletedAt)),
    ),
    chats: await db.$count(conversations, eq(conversations.userId, user.id)),
    novels: await db.$count(novels, and(eq(novels.authorId, user.id), isNull(novels.deletedAt))),
  };
}
