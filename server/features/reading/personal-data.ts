import { and, eq } from 'drizzle-orm';
import { eachRow } from '#db/each-row.ts';
import { episodes } from '#db/schema/novels.ts';
import {
  bookmarks,
  episodeLikes,
  episodeRatings,
  novelFavorites,
  readingPositions,
  recentReads,
} from '#db/schema/reading.ts';
import type { UserContext } from '#server/platform/context.ts';
import type { PersonalData } from '#server/platform/feature.ts';
import { withCounts } from './counts.ts';
import { setFavorite } from './favorites.ts';

const tablesByFile = {
  favourites: novelFavorites,
  likes: episodeLikes,
  ratings: episodeRatings,
  positions: readingPositions,
  recent: recentReads,
  bookmarks,
};

/** Takes their likes or their ratings off each episode and its novel. */
async function withdraw(ctx: UserContext, table: typeof episodeLikes | typeof episodeRatings): Promise<void> {
  const { db, user } = ctx;
  const own = eq(table.userId, user.id);
  const places = await db
    .select({ novelId: episodes.novelId, episodeId: episodes.id })
    .from(table)
    .innerJoin(episodes, eq(episodes.id, table.episodeId))
    .where(own);
  for (const place of places)
    await withCounts(ctx, place, async () => {
      const [row] = await db
        .delete(table)
        .where(and(own, eq(table.episodeId, place.episodeId)))
        .returning();
      if (!row) return {};
      return {
        both: 'rating' in row ? { ratingCount: -1, ratingSum: -Number(row.rating) } : { likeCount: -1 },
      };
    });
}

export const personalData: PersonalData = {
  async *export({ db, user }) {
    for (const [name, table] of Object.entries(tablesByFile))
      yield { path: `reading/${name}.json`, rows: eachRow(db, table, eq(table.userId, user.id)) };
  },

  async erase(ctx) {
    const { db, user } = ctx;
    for (const { novelId } of await db
      .select()
      .from(novelFavorites)
      .where(eq(novelFavorites.userId, user.id)))
      await setFavorite(ctx, { novelId, favorite: false });
    await withdraw(ctx, episodeLikes);
    await withdraw(ctx, episodeRatings);
    for (const table of [readingPositions, recentReads, bookmarks])
      await db.delete(table).where(eq(table.userId, user.id));
  },
};
