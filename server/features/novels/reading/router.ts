import { z } from 'zod';
import { readingLimits } from '#domain/novels/reading/limits.ts';
import { id, line } from '#domain/schemas.ts';
import { cursor, pageOf } from '#server/platform/paging.ts';
import { procedure, publicProcedure, router } from '#server/platform/trpc.ts';
import { listNotices, noticeOutput } from '../notices.ts';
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
    .meta({ description: 'Browses and searches the published novels.' })
    .input(browseInput)
    .output(pageOf(novelCard))
    .query(({ ctx, input }) => browse(ctx, input)),

  novel: publicProcedure
    .meta({ description: "Gives a novel's details." })
    .input(oneNovel)
    .output(novelDetail)
    .query(({ ctx, input }) => getNovel(ctx, input.novelId)),

  notices: publicProcedure
    .meta({ description: "Lists a novel's notices." })
    .input(oneNovel)
    .output(z.array(noticeOutput))
    .query(({ ctx, input }) => listNotices(ctx, input.novelId)),

  episodes: publicProcedure
    .meta({ description: "Lists a novel's published episodes." })
    .input(episodesInput)
    .output(episodeList)
    .query(({ ctx, input }) => listEpisodes(ctx, input)),

  episode: publicProcedure
    .meta({ description: 'Gives an episode, with its text if you may read it.' })
    .input(oneEpisode)
    .output(episodePage)
    .query(({ ctx, input }) => getEpisode(ctx, input.episodeId)),

  authors: publicProcedure
    .meta({ description: 'Searches the authors.' })
    .input(z.object({ query: line(readingLimits.query) }))
    .output(z.array(authorOutput))
    .query(({ ctx, input }) => searchAuthors(ctx, input.query)),

  author: publicProcedure
    .meta({ description: "Gives an author's public page." })
    .input(z.object({ username: line({ max: 40 }) }))
    .output(authorOutput)
    .query(({ ctx, input }) => getAuthor(ctx, input.username)),

  sitemap: publicProcedure
    .meta({ description: 'Lists the novels that search engines may index.' })
    .output(sitemapOutput)
    .query(({ ctx }) => listForSitemap(ctx)),

  settings: publicProcedure
    .meta({ description: "Gives your reader's settings." })
    .output(readerSettings)
    .query(({ ctx }) => settingsOf(ctx.request)),

  setSettings: publicProcedure
    .meta({ description: "Changes your reader's settings." })
    .input(readerSettings)
    .output(z.void())
    .mutation(({ ctx, input }) => setSettings(ctx.request, input)),

  open: publicProcedure
    .meta({ description: 'Records that you opened an episode.' })
    .input(openInput)
    .output(openOutput)
    .mutation(({ ctx, input }) => openEpisode(ctx, input)),

  savePosition: procedure
    .meta({ description: 'Saves your place in an episode.' })
    .input(positionInput)
    .output(positionOutput)
    .mutation(({ ctx, input }) => savePosition(ctx, input)),

  like: procedure
    .meta({ description: 'Likes an episode, or takes that back.' })
    .input(likeInput)
    .output(z.void())
    .mutation(({ ctx, input }) => likeEpisode(ctx, input)),

  rate: procedure
    .meta({ description: 'Rates an episode.' })
    .input(ratingInput)
    .output(z.void())
    .mutation(({ ctx, input }) => rateEpisode(ctx, input)),

  setFavorite: procedure
    .meta({ description: 'Adds a novel to your favourites, or removes it.' })
    .input(favoriteInput)
    .output(z.void())
    .mutation(({ ctx, input }) => setFavorite(ctx, input)),

  favorites: procedure
    .meta({ description: 'Lists your favourite novels.' })
    .input(paged.default({}))
    .output(pageOf(favoriteCard))
    .query(({ ctx, input }) => listFavorites(ctx, input.cursor)),

  setBookmark: procedure
    .meta({ description: 'Marks a paragraph, or removes the mark.' })
    .input(bookmarkInput)
    .output(z.void())
    .mutation(({ ctx, input }) => setBookmark(ctx, input)),

  bookmarks: procedure
    .meta({ description: 'Lists your bookmarks.' })
    .input(paged.default({}))
    .output(pageOf(bookmarkOutput))
    .query(({ ctx, input }) => listBookmarks(ctx, input.cursor)),

  recent: procedure
    .meta({ description: 'Lists the novels that you have been reading.' })
    .input(paged.extend({ limit: z.int().min(1).max(50).default(20) }).prefault({}))
    .output(pageOf(recentRead))
    .query(({ ctx, input }) => listRecent(ctx, input)),

  forgetRecent: procedure
    .meta({ description: 'Takes a novel off that list.' })
    .input(oneNovel)
    .output(z.void())
    .mutation(({ ctx, input }) => forgetRecent(ctx, input.novelId)),
});
