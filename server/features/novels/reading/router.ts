import { z } from 'zod';
import { readingLimits } from '#domain/novels/reading/limits.ts';
import { id, line } from '#domain/schemas.ts';
import { cursor, pageOf } from '#server/platform/paging.ts';
import { procedure, publicProcedure, router } from '#server/platform/trpc.ts';
import { authorOutput, getAuthor, searchAuthors } from './authors.ts';
import { bookmarkInput, bookmarkOutput, listBookmarks, setBookmark } from './bookmarks.ts';
import { browse, browseInput } from './browse.ts';
import { episodePage, getEpisode } from './episode.ts';
import { favoriteCard, favoriteInput, listFavorites, setFavorite } from './favorites.ts';
import { episodeList, episodesInput, getNovel, listEpisodes, novelDetail } from './novel.ts';
import {
  openEpisode,
  openInput,
  openOutput,
  positionInput,
  positionOutput,
  savePosition,
} from './progress.ts';
import { likeEpisode, likeInput, rateEpisode, ratingInput } from './reactions.ts';
import { forgetRecent, listRecent, recentRead } from './resume.ts';
import { readerSettings, setSettings, settingsOf } from './settings.ts';
import { listForSitemap, sitemapOutput } from './sitemap.ts';
import { novelCard } from './views.ts';

const oneNovel = z.object({ novelId: id });
const oneEpisode = z.object({ episodeId: id });
const paged = z.object({ cursor: cursor.optional() });

export const readingRouter = router({
  novels: publicProcedure
    .input(browseInput)
    .output(pageOf(novelCard))
    .query(({ ctx, input }) => browse(ctx, input)),

  novel: publicProcedure
    .input(oneNovel)
    .output(novelDetail)
    .query(({ ctx, input }) => getNovel(ctx, input.novelId)),

  episodes: publicProcedure
    .input(episodesInput)
    .output(episodeList)
    .query(({ ctx, input }) => listEpisodes(ctx, input)),

  episode: publicProcedure
    .input(oneEpisode)
    .output(episodePage)
    .query(({ ctx, input }) => getEpisode(ctx, input.episodeId)),

  authors: publicProcedure
    .input(z.object({ query: line(readingLimits.query) }))
    .output(z.array(authorOutput))
    .query(({ ctx, input }) => searchAuthors(ctx, input.query)),

  author: publicProcedure
    .input(z.object({ username: line({ max: 40 }) }))
    .output(authorOutput)
    .query(({ ctx, input }) => getAuthor(ctx, input.username)),

  sitemap: publicProcedure.output(sitemapOutput).query(({ ctx }) => listForSitemap(ctx)),

  settings: publicProcedure.output(readerSettings).query(({ ctx }) => settingsOf(ctx.request)),

  setSettings: publicProcedure
    .input(readerSettings)
    .output(z.void())
    .mutation(({ ctx, input }) => setSettings(ctx.request, input)),

  open: publicProcedure
    .input(openInput)
    .output(openOutput)
    .mutation(({ ctx, input }) => openEpisode(ctx, input)),

  savePosition: procedure
    .input(positionInput)
    .output(positionOutput)
    .mutation(({ ctx, input }) => savePosition(ctx, input)),

  like: procedure
    .input(likeInput)
    .output(z.void())
    .mutation(({ ctx, input }) => likeEpisode(ctx, input)),

  rate: procedure
    .input(ratingInput)
    .output(z.void())
    .mutation(({ ctx, input }) => rateEpisode(ctx, input)),

  setFavorite: procedure
    .input(favoriteInput)
    .output(z.void())
    .mutation(({ ctx, input }) => setFavorite(ctx, input)),

  favorites: procedure
    .input(paged.default({}))
    .output(pageOf(favoriteCard))
    .query(({ ctx, input }) => listFavorites(ctx, input.cursor)),

  setBookmark: procedure
    .input(bookmarkInput)
    .output(z.void())
    .mutation(({ ctx, input }) => setBookmark(ctx, input)),

  bookmarks: procedure
    .input(paged.default({}))
    .output(pageOf(bookmarkOutput))
    .query(({ ctx, input }) => listBookmarks(ctx, input.cursor)),

  recent: procedure
    .input(paged.extend({ limit: z.int().min(1).max(50).default(20) }).prefault({}))
    .output(pageOf(recentRead))
    .query(({ ctx, input }) => listRecent(ctx, input)),

  forgetRecent: procedure
    .input(oneNovel)
    .output(z.void())
    .mutation(({ ctx, input }) => forgetRecent(ctx, input.novelId)),
});
