import { eq } from 'drizzle-orm';
import { z } from 'zod';
import { users } from '#db/schema/accounts/accounts.ts';
import { accountLimits } from '#domain/accounts/limits.ts';
import { megabyte } from '#domain/bodies.ts';
import { hour } from '#domain/time.ts';
import { changeProfile } from '#server/features/accounts/index.ts';
import { storeImage } from '#server/features/base/index.ts';
import {
  characterId,
  favouriteIdsOf,
  findVisibleCharacter,
  withCharacterCounts,
} from '#server/features/characters/index.ts';
import { checkFileSize } from '#server/formats/bytes.ts';
import type { UserContext, ViewerContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import type { ImageAudience } from '#server/platform/feature.ts';
import { enforce, type RateLimit } from '#server/platform/rate-limit.ts';
import { upload } from '#server/platform/upload.ts';

export const photoInput = z.discriminatedUnion('from', [
  z.object({ from: z.literal('file'), photo: upload }),
  z.object({ from: z.literal('favourite'), characterId }),
  z.object({ from: z.literal('nothing') }),
]);

const uploads: RateLimit = { name: 'profile-photo', hits: 20, windowMs: hour };

/** The character's row is held, so that it cannot go private between this check and the change. */
function wearPortrait(ctx: UserContext, id: string): Promise<void> {
  return withCharacterCounts(ctx, id, async () => {
    const { ownerId, isPublic, portraitHash, hiddenReason } = await findVisibleCharacter(ctx, id);
    const isOwn = ownerId === ctx.user.id;
    const isFavourite = (isOwn || isPublic) && (await favouriteIdsOf(ctx)).includes(id);
    if (!isFavourite || !portraitHash || hiddenReason !== null) throw new AppError('profiles.notAFavourite');
    await changeProfile(ctx, ctx.user.id, { photoHash: portraitHash, photoLenderId: isOwn ? null : id });
    return {};
  });
}

async function storePhoto(ctx: UserContext, photo: z.output<typeof upload>): Promise<string> {
  await enforce(ctx, uploads, ctx.user.id);
  checkFileSize(photo.content.length, accountLimits.photoMegabytes * megabyte, 'photo');
  return (await storeImage(ctx, photo.content)).hash;
}

export async function setPhoto(ctx: UserContext, input: z.output<typeof photoInput>): Promise<void> {
  if (input.from === 'favourite') return wearPortrait(ctx, input.characterId);
  const photoHash = input.from === 'file' ? await storePhoto(ctx, input.photo) : null;
  await changeProfile(ctx, ctx.user.id, { photoHash, photoLenderId: null });
}

export async function photoAudience({ db }: ViewerContext, hash: string): Promise<ImageAudience> {
  return (await db.$count(users, eq(users.photoHash, hash))) > 0 ? 'everyone' : 'nobody';
}
