import { eq, sql } from 'drizzle-orm';
import { characters } from '#db/schema/characters.ts';
import type { Services } from '#server/platform/context.ts';

/** Call it in the transaction that gives one more user a chat with the character. */
export async function countNewChat({ db }: Services, characterId: string): Promise<void> {
  await db
    .update(characters)
    .set({ chatCount: sql`${characters.chatCount} + 1` })
    .where(eq(characters.id, characterId));
}
