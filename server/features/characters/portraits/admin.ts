import { desc, eq, or } from 'drizzle-orm';
import { z } from 'zod';
import { characterImages, characters } from '#db/schema/characters/characters.ts';
import type { UserContext } from '#server/platform/context.ts';
import { findEditable } from '../change.ts';
import { loggedImage, toLoggedImage } from './room.ts';

export const historyEntry = loggedImage.extend({
  prompt: z.string(),
  version: z.number(),
  isDeselected: z.boolean(),
});

const maxHistory = 200;

/** The newest pictures of a character and its variations. */
export async function imageHistory(ctx: UserContext, id: string): Promise<z.input<typeof historyEntry>[]> {
  await findEditable(ctx, id);
  const rows = await ctx.db
    .select({
      image: characterImages,
      version: characters.version,
      portraitHash: characters.portraitHash,
      deletedAt: characters.deletedAt,
    })
    .from(characterImages)
    .innerJoin(characters, eq(characters.id, characterImages.characterId))
    .where(or(eq(characters.id, id), eq(characters.parentId, id)))
    .orderBy(desc(characterImages.createdAt))
    .limit(maxHistory);
  return rows
    .filter(({ deletedAt }) => deletedAt === null)
    .map(({ image, version, portraitHash }) => ({
      ...toLoggedImage(image, { portraitHash }),
      version,
      prompt: image.prompt,
      isDeselected: image.deselectedAt !== null,
    }));
}
