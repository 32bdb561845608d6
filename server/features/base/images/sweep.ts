import { and, eq, lte, or } from 'drizzle-orm';
import { z } from 'zod';
import type { Db } from '#db/connection.ts';
import { storedImages } from '#db/schema/base/images.ts';
import { imageWidths } from '#domain/base/images.ts';
import { after, hour, minute } from '#domain/time.ts';
import { unlessBackingUp } from '#server/platform/backup-lock.ts';
import type { Services } from '#server/platform/context.ts';
import type { Schedule } from '#server/platform/schedules.ts';
import { readSetting, writeSetting, type SiteSetting } from '#server/platform/site-settings.ts';
import { unusedAmong } from './references.ts';
import { hashInKey, keyOf } from './store.ts';

/** Work that began before this has written the rows that name its pictures. */
export function settledBefore({ clock }: Services): Date {
  return after(clock.now(), -15 * minute);
}

/** Set by the migration of a site that stored pictures before it listed them. */
const hasUnlisted: SiteSetting<boolean> = { key: 'has-unlisted-images', schema: z.boolean(), initial: false };

/** Makes a file in the store known to the sweep, if it is a picture. */
export async function listImage(db: Db, key: string, storedAt: Date): Promise<void> {
  const hash = hashInKey(key);
  if (hash) await db.insert(storedImages).values({ hash, storedAt }).onConflictDoNothing();
}

/**
 * Equal pictures share a file, so one is removed only when no row names it. Those stored for a member who has
 * left need no time to settle. What a backup holds up is left for the next sweep.
 */
export async function removeUnusedImages(services: Services, formerMemberId?: string): Promise<void> {
  const { db, files, tasks } = services;
  const isSettled = or(
    lte(storedImages.storedAt, settledBefore(services)),
    formerMemberId ? eq(storedImages.storedFor, formerMemberId) : undefined,
  );
  if ((await db.$count(storedImages, isSettled)) === 0) return;
  for (const hash of await unusedAmong(db, isSettled)) {
    const wasFree = await unlessBackingUp(db, async () => {
      // If it has been stored again, nothing matches. If it is about to be, that waits for this row.
      const [claimed] = await db
        .delete(storedImages)
        .where(and(eq(storedImages.hash, hash), isSettled))
        .returning();
      if (claimed)
        await Promise.all(
          [...imageWidths, 'original' as const].map((size) => files.remove(keyOf(hash, size))),
        );
    });
    if (!wasFree || tasks.stopping.aborted) return;
  }
}

export const sweepImages: Schedule = {
  name: 'sweep-images',
  everyMs: 6 * hour,
  async run(services) {
    const { db, files, clock } = services;
    if (await readSetting(services, hasUnlisted)) {
      for await (const key of files.list()) await listImage(db, key, clock.now());
      await writeSetting(services, hasUnlisted, false);
    }
    await removeUnusedImages(services);
  },
};
