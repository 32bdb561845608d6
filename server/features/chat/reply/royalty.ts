import { and, eq } from 'drizzle-orm';
import { characters } from '#db/schema/characters/characters.ts';
import { novels } from '#db/schema/novels/novels.ts';
import { flushWrites } from '#db/transactions.ts';
import type { Hold } from '#server/features/billing/index.ts';
import { isPublic } from '#server/features/characters/index.ts';
import { recordRoyalty } from '#server/features/earnings/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import type { Conversation } from '../partner.ts';

/** A novel's author earns on its cast, in place of each character's creator. Nobody earns on their own turns. */
export async function shareReplyPrice(
  ctx: UserContext,
  hold: Hold,
  { novelId }: Conversation,
  characterId: string,
): Promise<void> {
  const { db, user } = ctx;
  if (hold.amount === 0) return;
  // Erasing an account locks its characters and then its row, which a royalty refers to.
  await flushWrites();
  const [maker] = novelId
    ? await db.select({ id: novels.authorId }).from(novels).where(eq(novels.id, novelId))
    : await db
        .select({ id: characters.ownerId })
        .from(characters)
        .where(and(eq(characters.id, characterId), isPublic));
  if (maker?.id && maker.id !== user.id)
    await recordRoyalty(ctx, hold, { payeeId: maker.id, ...(novelId ? { novelId } : { characterId }) });
}
