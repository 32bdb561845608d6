import { and, eq, inArray, not, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import { eachRow } from '#db/each-row.ts';
import { episodeImages, episodes, episodeTexts, novelNotices, novels } from '#db/schema/novels/novels.ts';
import {
  bookmarks,
  episodeLikes,
  episodeRatings,
  novelFavorites,
  readingPositions,
  recentReads,
} from '#db/schema/novels/reading.ts';
import { episodeDrafts, episodeRevisions, manuscriptImports, novelImages } from '#db/schema/novels/studio.ts';
import type { UserContext } from '#server/platform/context.ts';
import type { PersonalData } from '#server/platform/feature.ts';
import { hasNoBuyers, isBought } from './policy.ts';
import { recountReactions } from './reactions.ts';
import { withCounts } from './reading/counts.ts';
import { setFavorite } from './reading/favorites.ts';
import { removeFiles } from './studio/manuscript/store.ts';

export function ownNovelIds({ db, user }: UserContext): SQLWrapper {
  return db.select({ id: novels.id }).from(novels).where(eq(novels.authorId, user.id));
}

function ownEpisodeIds(ctx: UserContext, condition?: SQL): SQLWrapper {
  return ctx.db
    .select({ id: episodes.id })
    .from(episodes)
    .where(and(inArray(episodes.novelId, ownNovelIds(ctx)), condition));
}

/** What was hidden stays so, without the words that staff wrote to its author. */
const blanked = ({ hiddenReason }: typeof novels | typeof episodes): SQL => sql`left(${hiddenReason}, 0)`;

const novelsData: PersonalData = {
  async *export(ctx) {
    const { db, user } = ctx;
    const own = eq(novels.authorId, user.id);
    yield { path: 'novels/novels.json', rows: eachRow(db, novels, own, { omit: ['searchTerms'] }) };
    yield {
      path: 'novels/episodes.json',
      rows: eachRow(db, episodes, inArray(episodes.novelId, ownNovelIds(ctx))),
    };
    yield {
      path: 'novels/published-texts.json',
      rows: eachRow(db, episodeTexts, inArray(episodeTexts.episodeId, ownEpisodeIds(ctx))),
    };
    yield {
      path: 'novels/notices.json',
      rows: eachRow(db, novelNotices, inArray(novelNotices.novelId, ownNovelIds(ctx))),
    };
    for (const { hash } of await db.selectDistinct({ hash: novels.coverHash }).from(novels).where(own))
      if (hash) yield { path: `novels/pictures/${hash}.webp`, imageHash: hash };
  },

  /** Buyers keep their episodes, under the novel's title and cover. Everything else is blanked. */
  async erase(ctx) {
    const { db, user, clock } = ctx;
    const deletedAt = clock.now();
    const own = eq(novels.authorId, user.id);
    // First, since it waits for purchases that are under way and stops any more.
    await db
      .update(novels)
      .set({
        deletedAt,
        episodeCount: 0,
        penName: null,
        description: '',
        tags: [],
        searchTerms: '',
        hiddenReason: blanked(novels),
      })
      .where(own);

    await db.delete(novelNotices).where(inArray(novelNotices.novelId, ownNovelIds(ctx)));
    for (const table of [episodeTexts, episodeImages])
      await db.delete(table).where(inArray(table.episodeId, ownEpisodeIds(ctx, not(isBought))));
    await db
      .update(episodeTexts)
      .set({ authorNote: '' })
      .where(inArray(episodeTexts.episodeId, ownEpisodeIds(ctx)));
    await db
      .update(episodes)
      .set({
        deletedAt,
        title: sql`case when ${isBought} then ${episodes.title} else '' end`,
        label: sql`case when ${isBought} then ${episodes.label} else ${episodes.number}::text end`,
        subtitle: sql`case when ${isBought} then ${episodes.subtitle} else '' end`,
        hiddenReason: blanked(episodes),
      })
      .where(inArray(episodes.novelId, ownNovelIds(ctx)));
    await recountReactions(ctx, own);
    await db
      .update(novels)
      .set({ title: '', coverHash: null })
      .where(and(own, hasNoBuyers(db)));
  },
};

const studioData: PersonalData = {
  async *export(ctx) {
    const { db } = ctx;
    const ownImages = inArray(novelImages.novelId, ownNovelIds(ctx));
    yield {
      path: 'novels/drafts.json',
      rows: eachRow(db, episodeDrafts, inArray(episodeDrafts.episodeId, ownEpisodeIds(ctx)), {
        omit: ['writer', 'additions'],
      }),
    };
    yield {
      path: 'novels/revisions.json',
      rows: eachRow(db, episodeRevisions, inArray(episodeRevisions.episodeId, ownEpisodeIds(ctx))),
    };
    for (const { hash } of await db
      .selectDistinct({ hash: novelImages.hash })
      .from(novelImages)
      .where(ownImages))
      yield { path: `novels/pictures/${hash}.webp`, imageHash: hash };
  },

  async erase(ctx) {
    const { db, tasks } = ctx;
    for (const table of [episodeDrafts, episodeRevisions])
      await db.delete(table).where(inArray(table.episodeId, ownEpisodeIds(ctx)));
    await db.delete(novelImages).where(inArray(novelImages.novelId, ownNovelIds(ctx)));
    const imports = await db
      .delete(manuscriptImports)
      .where(inArray(manuscriptImports.novelId, ownNovelIds(ctx)))
      .returning({ id: manuscriptImports.id, pieces: manuscriptImports.pieces });
    for (const row of imports) tasks.run('remove-manuscript', () => removeFiles(ctx, row));
  },
};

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

const readingData: PersonalData = {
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

export const personalData: PersonalData[] = [novelsData, studioData, readingData];
