import { z } from 'zod';
import { megabyte } from '#domain/bodies.ts';
import { portraitLimits } from '#domain/characters/limits.ts';
import { hour } from '#domain/time.ts';
import { storeImage } from '#server/features/base/index.ts';
import { checkFileSize } from '#server/formats/bytes.ts';
import type { UserContext } from '#server/platform/context.ts';
import { enforce, type RateLimit } from '#server/platform/rate-limit.ts';
import { upload } from '#server/platform/upload.ts';
import { changeCharacter, findEditable } from '../change.ts';
import { characterId } from '../character.ts';
import { addExpressions, emotion } from './expressions.ts';
import { logImage, wear } from './room.ts';

/** With `emotion`, the picture is that expression and the portrait stays. */
export const uploadInput = z.object({ id: characterId, file: upload, emotion: emotion.optional() });

const uploads: RateLimit = { name: 'portrait-upload', hits: 30, windowMs: hour };

export async function uploadPortrait(
  ctx: UserContext,
  { id, file, emotion: name }: z.output<typeof uploadInput>,
): Promise<void> {
  await findEditable(ctx, id);
  await enforce(ctx, uploads, ctx.user.id);
  checkFileSize(file.content.length, portraitLimits.uploadMegabytes * megabyte);
  const { hash } = await storeImage(ctx, file.content);
  const picture = { hash, prompt: '', origin: 'upload' } as const;
  await changeCharacter(ctx, { id, action: 'upload-portrait' }, async (character) =>
    name
      ? addExpressions(ctx, id, { [name]: picture })
      : wear(ctx, character, await logImage(ctx, id, picture)),
  );
}
