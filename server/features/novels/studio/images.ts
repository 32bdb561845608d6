import { and, eq, inArray } from 'drizzle-orm';
import { z } from 'zod';
import { novels } from '#db/schema/novels/novels.ts';
import { novelImages } from '#db/schema/novels/studio.ts';
import type { EpisodeDocument } from '#domain/novels/document.ts';
import { imageHashes } from '#domain/novels/draft.ts';
import { novelLimits, studioLimits } from '#domain/novels/limits.ts';
import { id } from '#domain/schemas.ts';
import { storeImage, type StoredImage } from '#server/features/base/index.ts';
import { checkFileSize } from '#server/formats/bytes.ts';
import type { Services, UserContext, ViewerContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import type { ImageAudience } from '#server/platform/feature.ts';
import { upload, type Upload } from '#server/platform/upload.ts';
import { writtenBy } from '../policy.ts';
import { ownNovel } from './access.ts';

export const imageInput = z.object({ novelId: id, file: upload });
export const uploadedImage = z.object({ hash: z.string(), width: z.number(), height: z.number() });

export function storeUpload(services: Services, { content }: Upload): Promise<StoredImage> {
  checkFileSize(content.length, novelLimits.imageBytes);
  return storeImage(services, content);
}

export async function assertRoomForImage({ db }: Services, novelId: string): Promise<void> {
  const max = studioLimits.images;
  if ((await db.$count(novelImages, eq(novelImages.novelId, novelId))) >= max)
    throw new AppError('studio.tooManyImages', { status: 409, params: { max } });
}

/** Lets the novel's episodes use a stored picture. */
export async function addImage(
  { db, clock }: Services,
  novelId: string,
  image: StoredImage & { aiGenerated?: boolean },
): Promise<void> {
  await db
    .insert(novelImages)
    .values({ novelId, ...image, createdAt: clock.now() })
    .onConflictDoNothing();
}

export async function uploadImage(
  ctx: UserContext,
  { novelId, file }: z.output<typeof imageInput>,
): Promise<StoredImage> {
  await ownNovel(ctx, novelId);
  await assertRoomForImage(ctx, novelId);
  const image = await storeUpload(ctx, file);
  await addImage(ctx, novelId, image);
  return image;
}

/** Refuses a picture that is not this novel's. The size and the AI label are ours to state, not the sender's. */
export async function withOwnImages(
  { db }: Services,
  novelId: string,
  document: EpisodeDocument,
): Promise<EpisodeDocument> {
  const hashes = imageHashes(document);
  if (hashes.length === 0) return document;
  const images = await db
    .select()
    .from(novelImages)
    .where(and(eq(novelImages.novelId, novelId), inArray(novelImages.hash, hashes)));
  return document.map((block) => {
    if (block.type !== 'image') return block;
    const image = images.find(({ hash }) => hash === block.hash);
    if (!image) throw new AppError('studio.foreignImage', { field: 'document' });
    return {
      ...block,
      width: image.width,
      height: image.height,
      aiGenerated: image.aiGenerated || undefined,
    };
  });
}

export async function draftImageAudience({ db, user }: ViewerContext, hash: string): Promise<ImageAudience> {
  if (!user) return 'nobody';
  const [own] = await db
    .select({ id: novels.id })
    .from(novelImages)
    .innerJoin(novels, eq(novels.id, novelImages.novelId))
    .where(and(eq(novelImages.hash, hash), writtenBy(user)))
    .limit(1);
  return own ? 'viewer' : 'nobody';
}
