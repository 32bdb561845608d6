import { and, eq, ne, sum } from 'drizzle-orm';
import { z } from 'zod';
import { storedImages } from '#db/schema/base/images.ts';
import { lock } from '#db/sql.ts';
import { quotaMegabytes } from '#domain/base/images.ts';
import { megabyte } from '#domain/bodies.ts';
import { hasRole } from '#domain/roles.ts';
import type { Services, User } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';

export const storageUse = z.object({ usedBytes: z.number(), quotaBytes: z.number() });

export async function storageOf(
  { db }: Services,
  user: User,
  apartFrom = '',
): Promise<z.input<typeof storageUse>> {
  const [row] = await db
    .select({ bytes: sum(storedImages.uploadedBytes) })
    .from(storedImages)
    .where(and(eq(storedImages.storedFor, user.id), ne(storedImages.hash, apartFrom)));
  // Staff upload the site's own pictures, whatever their plan.
  const tier = hasRole(user, 'admin') ? 'author' : user.planTier;
  return { usedBytes: Number(row?.bytes ?? 0), quotaBytes: quotaMegabytes[tier] * megabyte };
}

/** Call it in the transaction that lists the picture. */
export async function assertRoomFor(
  services: Services,
  user: User,
  hash: string,
  bytes: number,
): Promise<void> {
  await lock(services.db, `storage:${user.id}`);
  const { usedBytes, quotaBytes } = await storageOf(services, user, hash);
  if (usedBytes + bytes > quotaBytes)
    throw new AppError('server.quotaFull', { status: 413, params: { max: quotaBytes / megabyte } });
}
