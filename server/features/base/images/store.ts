import { and, eq, sql } from 'drizzle-orm';
import type { OutputInfo, Sharp } from 'sharp';
import { storedImages } from '#db/schema/base/images.ts';
import type { ImageWidth } from '#domain/base/images.ts';
import { readPictureHeader } from '#server/formats/pictures.ts';
import type { Services, User } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { sha256 } from '#server/platform/secrets.ts';
import { probeFileStore } from '#server/providers/files/index.ts';
import { assertRoomFor } from './quota.ts';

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

type Storing = Services & { user?: User | null };

async function keep(ctx: Storing, data: Buffer, uploader?: User | null): Promise<string> {
  const { db, files, clock, user } = ctx;
  const hash = sha256(data);
  const stored = {
    storedAt: clock.now(),
    storedFor: user?.id ?? null,
    uploadedBytes: uploader ? data.length : 0,
  };
  // First, so that the sweep leaves it alone for a while, and finds it if nothing comes to use it.
  await db.transaction(async () => {
    if (uploader) await assertRoomFor(ctx, uploader, hash, data.length);
    await db
      .insert(storedImages)
      .values({ hash, ...stored })
      .onConflictDoUpdate({ target: storedImages.hash, set: stored });
  });
  await files.put(keyOf(hash, 'original'), data).catch(async (error: unknown) => {
    await db.update(storedImages).set({ uploadedBytes: 0 }).where(eq(storedImages.hash, hash));
    throw error;
  });
  return hash;
}

async function store(ctx: Storing, bytes: Buffer, uploader?: User | null): Promise<StoredImage> {
  const { data, info } = await (uploader
    ? ctx.pictureWork(uploader.id, () => reencode(bytes))
    : reencode(bytes));
  return { hash: await keep(ctx, data, uploader), width: info.width, height: info.height };
}

/** Keeps any file of a member's unchanged, within their quota, for `readOriginal`. It is swept as a picture is. */
export function storeAsIs(ctx: Storing, bytes: Buffer): Promise<string> {
  return keep(ctx, bytes, ctx.user);
}

/** Stores a member's own picture, upright and without its metadata, within their quota. */
export function storeImage(ctx: Storing, bytes: Buffer): Promise<StoredImage> {
  return store(ctx, bytes, ctx.user);
}

/** A picture that a model drew has been paid for, so no quota refuses it. */
export function storeDrawnImage(ctx: Storing, bytes: Buffer): Promise<StoredImage> {
  return store(ctx, bytes);
}

export function readOriginal({ files }: Services, hash: string): Promise<Buffer | undefined> {
  return files.get(keyOf(hash, 'original'));
}

/** A width is made when it is first asked for, and kept. */
export async function readImage(
  { files, log }: Services,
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
  // It can be made again, so a store that is full still shows it.
  await files
    .put(keyOf(hash, width), resized)
    .catch((error: unknown) => log.warn({ error }, 'a resized picture was not kept'));
  return resized;
}

type Inspection = (typeof storedImages.$inferSelect)['inspection'];

/** With `from`, only while that is its state. Returns whether it changed. */
export async function markInspected(
  { db }: Services,
  hash: string,
  inspection: Inspection,
  from?: Inspection,
): Promise<boolean> {
  const isStill =
    from === undefined ? undefined : sql`${storedImages.inspection} is not distinct from ${from}`;
  const changed = await db
    .update(storedImages)
    .set({ inspection })
    .where(and(eq(storedImages.hash, hash), isStill))
    .returning();
  return changed.length > 0;
}

export async function assertStoreHealthy({ files, log }: Services): Promise<void> {
  try {
    await probeFileStore(files);
  } catch (error) {
    log.error({ error }, 'the file store cannot be written');
    throw new AppError('portraits.noStorage', { status: 503 });
  }
}
