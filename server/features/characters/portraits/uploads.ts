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
import { logImage, wear } from './room.ts';

export const uploadInput = z.object({ id: characterId, file: upload });

const uploads: RateLimit = { name: 'portrait-upload', hits: 30, windowMs: hour };

export async function uploadPortrait(
  ctx: UserContext,
  { id, file }: z.output<typeof uploadInput>,
): Promise<void> {
  await findEditable(ctx, id);
  await enforce(ctx, uploads, ctx.user.id);
  checkFileSize(file.content.length, portraitLimits.uploadMegabytes * megabyte);
  const { hash } = await storeImage(ctx, file.content);
  await changeCharacter(ctx, { id, action: 'upload-portrait' }, async (character) =>
    wear(ctx, character, await logImage(ctx, id, { hash, prompt: '', origin: 'upload' })),
  );
}
