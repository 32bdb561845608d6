import { sql } from 'drizzle-orm';
import { boolean, check, index, integer, jsonb, pgTable, primaryKey, text, uuid } from 'drizzle-orm/pg-core';
import { locales } from '#domain/locale.ts';
import type { EpisodeDocument } from '#domain/novels/document.ts';
import { passRules } from '#domain/novels/limits.ts';
import { ageRatings, episodeStatuses, genres, serialStatuses, weekdays } from '#domain/novels/vocabulary.ts';
import { moment, oneOf, tsvector } from '../../columns.ts';
import { users } from '../accounts/accounts.ts';

/** What readers did, on a novel and on each episode. Each changes in the transaction that changes its rows. */
const readerCounts = {
  viewCount: integer().notNull().default(0),
  viewerCount: integer().notNull().default(0),
  commentCount: integer().notNull().default(0),
  likeCount: integer().notNull().default(0),
  ratingSum: integer().notNull().default(0),
  ratingCount: integer().notNull().default(0),
};

export const novels = pgTable(
  'novels',
  {
    id: uuid().primaryKey().defaultRandom(),
    /** Null for the serials that ship with the site. */
    authorId: uuid().references(() => users.id),
    /** Shown in place of its author, to whom nothing public then ties it. */
    penName: text(),
    /** Names a serial that ships with the site. */
    slug: text().unique(),
    title: text().notNull(),
    description: text().notNull(),
    genres: text({ enum: genres }).array().notNull(),
    tags: text().array().notNull(),
    ageRating: text({ enum: ageRatings }).notNull(),
    /** The language that it is written in. */
    locale: text({ enum: locales }).notNull(),
    status: text({ enum: serialStatuses }).notNull().default('ongoing'),
    /** While the serial is off, only its author, admins and buyers reach it. */
    isActive: boolean().notNull().default(true),
    /** Why a moderator has hidden it. Null while it is not hidden. */
    hiddenReason: text(),
    /** Empty for a free schedule. */
    publishDays: text({ enum: weekdays }).array().notNull(),
    /** HH:MM in the site's time zone. */
    publishTime: text().notNull(),
    /** How long a reader waits for their next pass. Null where there are no passes. */
    passWaitHours: integer(),
    /** How many of the newest episodes no pass opens. */
    passExcluded: integer().notNull().default(passRules.usualExcluded),
    coverHash: text(),
    isCoverAi: boolean().notNull().default(false),
    /** Null follows the first genre. */
    coverTheme: text({ enum: genres }),
    isAiAssisted: boolean().notNull().default(false),
    /** From the title, tags, description and pen name, and never from an episode. */
    searchTerms: tsvector().notNull(),
    /** Published and not deleted. */
    episodeCount: integer().notNull().default(0),
    favoriteCount: integer().notNull().default(0),
    /** Its score in this week's ranking, as last counted. */
    popularity: integer().notNull().default(0),
    ...readerCounts,
    firstPublishedAt: moment(),
    lastPublishedAt: moment(),
    createdAt: moment().notNull(),
    updatedAt: moment().notNull(),
    deletedAt: moment(),
  },
  (novel) => {
    const listed = sql`${novel.isActive} and ${novel.deletedAt} is null and ${novel.hiddenReason} is null and ${novel.episodeCount} > 0`;
    return [
      index('novels_newest').on(novel.firstPublishedAt, novel.id).where(listed),
      index('novels_updated').on(novel.lastPublishedAt, novel.id).where(listed),
      index('novels_ranking').on(novel.viewCount, novel.id).where(listed),
      index('novels_popular').on(novel.popularity, novel.lastPublishedAt, novel.id).where(listed),
      index('novels_tags').using('gin', novel.tags).where(listed),
      index('novels_genres').using('gin', novel.genres).where(listed),
      index('novels_weekdays').using('gin', novel.publishDays).where(listed),
      index('novels_search').using('gin', novel.searchTerms),
      index('novels_author').on(novel.authorId, novel.createdAt, novel.id),
      // The expression of `creditedAuthorId`.
      index('novels_credited').on(sql`(case when ${novel.penName} is null then ${novel.authorId} end)`),
      index('novels_cover').on(novel.coverHash),
      check('novels_age_rating', oneOf(novel.ageRating, ageRatings)),
      check('novels_status', oneOf(novel.status, serialStatuses)),
    ];
  },
);

export const episodes = pgTable(
  'episodes',
  {
    id: uuid().primaryKey().defaultRandom(),
    novelId: uuid()
      .notNull()
      .references(() => novels.id),
    status: text({ enum: episodeStatuses }).notNull().default('draft'),
    /**
     * Published episodes run from 1 with no gap, and a deleted one keeps the number it was deleted from.
     * Until it is published, this only orders an episode among the others that wait.
     */
    number: integer().notNull(),
    /** The title and the lengths are those of the published text, or of the draft while there is none. */
    title: text().notNull(),
    /** What it is shown as: the author's number, or words such as 프롤로그. Empty until `labelEpisodes` has seen it. */
    label: text().notNull().default(''),
    /** The title without the label. */
    subtitle: text().notNull().default(''),
    charactersWithSpaces: integer().notNull().default(0),
    charactersWithoutSpaces: integer().notNull().default(0),
    /** In cash, and 0 when it is free. */
    price: integer().notNull().default(0),
    isAiAssisted: boolean().notNull().default(false),
    ...readerCounts,
    /** Why a moderator has hidden it. A hidden episode keeps its number. */
    hiddenReason: text(),
    scheduledAt: moment(),
    publishedAt: moment(),
    createdAt: moment().notNull(),
    /** When its published text last changed. */
    updatedAt: moment().notNull(),
    deletedAt: moment(),
  },
  (episode) => [
    index('episodes_order').on(episode.novelId, episode.status, episode.number),
    index('episodes_due')
      .on(episode.scheduledAt)
      .where(sql`${episode.status} = 'scheduled'`),
    index('episodes_unlabelled')
      .on(episode.novelId)
      .where(sql`${episode.label} = ''`),
    check('episodes_status', oneOf(episode.status, episodeStatuses)),
    check('episodes_price', sql`${episode.price} = 0 or ${episode.price} between 100 and 10000`),
    check(
      'episodes_published',
      sql`(${episode.status} = 'published') = (${episode.publishedAt} is not null)`,
    ),
    check(
      'episodes_scheduled',
      sql`(${episode.status} = 'scheduled') = (${episode.scheduledAt} is not null)`,
    ),
  ],
);

/** What readers get, or will get at the scheduled time. Apart from `episodes`, so that no list can carry it along. */
export const episodeTexts = pgTable('episode_texts', {
  episodeId: uuid()
    .primaryKey()
    .references(() => episodes.id),
  document: jsonb().$type<EpisodeDocument>().notNull(),
  authorNote: text().notNull(),
});

/** The pictures in each row of `episode_texts`. Whoever may read the episode may fetch them. */
export const episodeImages = pgTable(
  'episode_images',
  {
    episodeId: uuid()
      .notNull()
      .references(() => episodes.id),
    hash: text().notNull(),
  },
  (image) => [
    primaryKey({ columns: [image.episodeId, image.hash] }),
    index('episode_images_hash').on(image.hash),
  ],
);

/** 공지: a word from the author that is no episode, and so has neither a number nor a price. */
export const novelNotices = pgTable(
  'novel_notices',
  {
    id: uuid().primaryKey().defaultRandom(),
    novelId: uuid()
      .notNull()
      .references(() => novels.id),
    title: text().notNull(),
    body: text().notNull(),
    createdAt: moment().notNull(),
    editedAt: moment(),
  },
  (notice) => [index('novel_notices_novel').on(notice.novelId, notice.createdAt)],
);
