import { sql } from 'drizzle-orm';
import { z } from 'zod';
import { users } from '#db/schema/accounts/accounts.ts';
import { novels } from '#db/schema/novels/novels.ts';
import { locales } from '#domain/locale.ts';
import { serialStatuses } from '#domain/novels/vocabulary.ts';
import { timestamp } from '#domain/schemas.ts';
import { novelCover, toCover, type Novel } from '../views.ts';

/** Why the viewer may read an episode, or `locked` until they buy it. */
export const access = z.enum(['free', 'owned', 'rented', 'author', 'locked']);
export type Access = z.output<typeof access>;

export const byline = { username: users.username, name: users.displayName };
export const bylineOutput = z.object({ username: z.string(), name: z.string() });
export type Byline = z.output<typeof bylineOutput>;

export const novelCard = novelCover.extend({
  /** Null for the serials that ship with the site, and under a pen name. */
  author: bylineOutput.nullable(),
  penName: z.string().nullable(),
  locale: z.enum(locales),
  status: z.enum(serialStatuses),
  isAiAssisted: z.boolean(),
  episodeCount: z.number(),
  viewCount: z.number(),
  rating: z.number().nullable(),
  lastPublishedAt: timestamp.nullable(),
});
export type NovelCard = z.input<typeof novelCard>;

export const coverColumns = {
  id: novels.id,
  title: novels.title,
  genres: novels.genres,
  ageRating: novels.ageRating,
  // A buyer still sees a hidden novel in their library, but its cover is not served.
  coverHash: sql<string | null>`case when ${novels.hiddenReason} is null then ${novels.coverHash} end`,
  isCoverAi: novels.isCoverAi,
  coverTheme: novels.coverTheme,
};

export const cardColumns = {
  ...coverColumns,
  penName: novels.penName,
  locale: novels.locale,
  status: novels.status,
  isAiAssisted: novels.isAiAssisted,
  episodeCount: novels.episodeCount,
  viewCount: novels.viewCount,
  ratingSum: novels.ratingSum,
  ratingCount: novels.ratingCount,
  lastPublishedAt: novels.lastPublishedAt,
};

/** The mean to one decimal, or null before the first rating. */
export function meanRating({
  ratingSum,
  ratingCount,
}: Pick<Novel, 'ratingSum' | 'ratingCount'>): number | null {
  return ratingCount === 0 ? null : Math.round((ratingSum * 10) / ratingCount) / 10;
}

export function toCard(novel: Pick<Novel, keyof typeof cardColumns>, author: Byline | null): NovelCard {
  return { ...novel, ...toCover(novel), author, rating: meanRating(novel) };
}
