import type { OutputInfo, Sharp } from 'sharp';
import { storedImages } from '#db/schema/images.ts';
import type { ImageWidth } from '#domain/images.ts';
import { readPictureHeader } from '#server/formats/pictures.ts';
import type { Services, User } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { sha256 } from '#server/platform/secrets.ts';

const maxSide = 2048;
const maxPixels = 40_000_000;

export const keyOf = (hash: string, version: ImageWidth | 'original'): string =>
  `images/${hash.slice(0, 2)}/${hash}/${version}.webp`;

export const hashInKey = (key: string): string | undefined =>
  /^images\/\w\w\/(\w{64})\/original\.webp$/.exec(key)?.[1];

async function open(bytes: Buffer): Promise<Sharp> {
  const { default: sharp } = await import('sharp');
  return sharp(bytes, { limitInputPixels: false });
}

export interface StoredImage {
  /** Names it by its content. */
  hash: string;
  width: number;
  height: number;
}

/** The kind is read from the bytes. */
async function reencode(bytes: Buffer): Promise<{ data: Buffer; info: OutputInfo }> {
  const header = await readPictureHeader(bytes);
  if (!header) throw new AppError('server.notAnImage');
  if (header.pixels > maxPixels)
    throw new AppError('server.tooManyPixels', { params: { max: maxPixels / 1_000_000 } });
  return (await open(bytes))
    .autoOrient()
    .resize(maxSide, maxSide, { fit: 'inside', withoutEnlargement: true })
    .webp({ quality: 92, effort: 2 })
    .toBuffer({ resolveWithObject: true })
    .catch(() => {
      throw new AppError(header.format === 'heif' ? 'server.notAnImage' : 'server.imageDamaged');
    });
}

/** Stores a picture from a provider or a user, upright and without its metadata. */
export async function storeImage(
  { db, files, clock, user }: Services & { user?: User | null },
  bytes: Buffer,
): Promise<StoredImage> {
  const { data, info } = await reencode(bytes);
  const hash = sha256(data);
  const stored = { storedAt: clock.now(), storedFor: user?.id ?? null };
  // First, so that the sweep leaves it alone for a while, and finds it if nothing comes to use it.
  await db
    .insert(storedImages)
    .values({ hash, ...stored })
    .onConflictDoUpdate({ target: storedImages.hash, set: stored });
  await files.put(keyOf(hash, 'original'), data);
  return { hash, width: info.width, height: info.height };
}

export function readOriginal({ files }: Services, hash: string): Promise<Buffer | undefined> {
  return files.get(keyOf(hash, 'original'));
}

/** A width is made when it is first asked for, and kept. */
export async function readImage(
  { files }: Services,
  hash: string,
  width: ImageWidth,
): Promise<Buffer | undefined> {
  const ready = await files.get(keyOf(hash, width));
  if (ready) return ready;
  const original = await files.get(keyOf(hash, 'original'));
  if (!original) return undefined;
  const resized = await (
    await open(original)
  )
    .resize({ width, withoutEnlargement: true })
    .webp({ quality: 82 })
    .toBuffer();
  await files.put(keyOf(hash, width), resized);
  return resized;
}
