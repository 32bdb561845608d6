import { eq } from 'drizzle-orm';
import { z } from 'zod';
import { users } from '#db/schema/accounts/accounts.ts';
import { accountLimits } from '#domain/accounts/limits.ts';
import { hour } from '#domain/time.ts';
import { changeProfile } from '#server/features/accounts/index.ts';
import { storeImage } from '#server/features/base/index.ts';
import { characterId, findVisibleCharacter } from '#server/features/characters/index.ts';
import type { UserContext, ViewerContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import type { ImageAudience } from '#server/platform/feature.ts';
import { enforce, type RateLimit } from '#server/platform/rate-limit.ts';
import { assertFits, upload } from '#server/platform/upload.ts';

export const photoInput = z.discriminatedUnion('from', [
  z.object({ from: z.literal('file'), photo: upload }),
  z.object({ from: z.literal('favourite'), characterId }),
  z.object({ from: z.literal('nothing') }),
]);

const uploads: RateLimit = { name: 'profile-photo', hits: 20, windowMs: hour };

async function hashOf(ctx: UserContext, input: z.output<typeof photoInput>): Promise<string | null> {
  if (input.from === 'nothing') return null;
  if (input.from === 'file') {
    await enforce(ctx, uploads, ctx.user.id);
    assertFits(input.photo, accountLimits.photoMegabytes, 'photo');
    return (await storeImage(ctx, input.photo.content)).hash;
  }
  const { ownerId, isFavourite, portraitHash, hiddenReason } = await findVisibleCharacter(
    ctx,
    input.characterId,
  );
  if (ownerId !== ctx.user.id || !isFavourite || !portraitHash || hiddenReason !== null)
    throw new AppError('profiles.notAFavourite');
  return portraitHash;
}

export async function setPhoto(ctx: UserContext, input: z.output<typeof photoInput>): Promise<void> {
  const photoHash = await hashOf(ctx, input);
  await changeProfile(ctx, ctx.user.id, { photoHash });
}

export async function photoAudience({ db }: ViewerContext, hash: string): Promise<ImageAudience> {
  return (await db.$count(users, eq(users.photoHash, hash))) > 0 ? 'everyone' : 'nobody';
}
