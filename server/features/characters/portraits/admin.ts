import { desc, eq, or } from 'drizzle-orm';
import { z } from 'zod';
import { characterImages, characters } from '#db/schema/characters/characters.ts';
import { megabyte } from '#domain/bodies.ts';
import { portraitLimits } from '#domain/characters/limits.ts';
import { storeImage } from '#server/features/base/index.ts';
import { checkFileSize } from '#server/formats/bytes.ts';
import type { UserContext } from '#server/platform/context.ts';
import { upload } from '#server/platform/upload.ts';
import { changeCharacter, findEditable } from '../change.ts';
import { characterId } from '../character.ts';
import { loggedImage, logImage, toLoggedImage, wear } from './room.ts';

export const uploadInput = z.object({ id: characterId, file: upload });
export const historyEntry = loggedImage.extend({
  prompt: z.string(),
  version: z.number(),
  isDeselected: z.boolean(),
});

const maxHistory = 200;

export async function uploadPortrait(
  ctx: UserContext,
  { id, file }: z.output<typeof uploadInput>,
): Promise<void> {
  await findEditable(ctx, id);
  checkFileSize(file.content.length, portraitLimits.uploadMegabytes * megabyte);
  const { hash } = await storeImage(ctx, file.content);
  await changeCharacter(ctx, { id, action: 'upload-portrait' }, async (character) =>
    wear(ctx, character, await logImage(ctx, id, { hash, prompt: '', origin: 'upload' })),
  );
}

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
