import { and, inArray, isNotNull, lte, not, or } from 'drizzle-orm';
import { episodeImages, episodes, novels } from '#db/schema/novels/novels.ts';
import { novelImages } from '#db/schema/novels/studio.ts';
import { illustrations } from '#db/schema/writing/episodes.ts';
import { hour } from '#domain/time.ts';
import { settledBefore } from '#server/features/base/index.ts';
import type { Schedule } from '#server/platform/schedules.ts';
import { hasNoBuyers, isBought } from './policy.ts';

/** What is deleted lets go of its pictures, which the sweep then removes. Buyers keep their episodes' and the cover. */
export const releaseNovelPictures: Schedule = {
  name: 'release-novel-pictures',
  everyMs: hour,
  async run(services) {
    const { db } = services;
    const before = settledBefore(services);
    const isGone = lte(novels.deletedAt, before);
    const gone = db.select({ id: novels.id }).from(novels).where(isGone);
    for (const table of [novelImages, illustrations])
      await db.delete(table).where(inArray(table.novelId, gone));

    const unreadable = db
      .select({ id: episodes.id })
      .from(episodes)
      .where(and(or(lte(episodes.deletedAt, before), inArray(episodes.novelId, gone)), not(isBought)));
    await db.delete(episodeImages).where(inArray(episodeImages.episodeId, unreadable));

    await db
      .update(novels)
      .set({ coverHash: null })
      .where(and(isGone, isNotNull(novels.coverHash), hasNoBuyers(db)));
  },
};
