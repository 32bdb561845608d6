import { sql } from 'drizzle-orm';
import {
  boolean,
  check,
  date,
  index,
  integer,
  pgTable,
  primaryKey,
  text,
  unique,
  uuid,
} from 'drizzle-orm/pg-core';
import { moment } from '../../columns.ts';
import { users } from '../accounts/accounts.ts';
import { episodes, novels } from './novels.ts';

// A row that is counted on a novel or an episode does not cascade from its user, or the count would drift.
const counted = {
  userId: uuid()
    .notNull()
    .references(() => users.id),
};
const personal = {
  userId: uuid()
    .notNull()
    .references(() => users.id, { onDelete: 'cascade' }),
};
const ofNovel = {
  novelId: uuid()
    .notNull()
    .references(() => novels.id),
};
const ofEpisode = {
  episodeId: uuid()
    .notNull()
    .references(() => episodes.id),
};

export const novelFavorites = pgTable(
  'novel_favorites',
  { ...counted, ...ofNovel, createdAt: moment().notNull() },
  (row) => [
    primaryKey({ columns: [row.userId, row.novelId] }),
    index('novel_favorites_novel').on(row.novelId, row.userId),
    index('novel_favorites_newest').on(row.novelId, row.createdAt),
  ],
);

export const episodeLikes = pgTable(
  'episode_likes',
  { ...counted, ...ofEpisode, createdAt: moment().notNull() },
  (row) => [primaryKey({ columns: [row.episodeId, row.userId] })],
);

export const episodeRatings = pgTable(
  'episode_ratings',
  {
    ...counted,
    ...ofEpisode,
    rating: integer().notNull(),
    ratedAt: moment().notNull(),
    updatedAt: moment().notNull(),
  },
  (row) => [
    primaryKey({ columns: [row.episodeId, row.userId] }),
    check('episode_ratings_range', sql`${row.rating} between 1 and 5`),
  ],
);

/** One row for each day on which a viewer opened an episode. */
export const episodeViews = pgTable(
  'episode_views',
  {
    ...ofEpisode,
    /** A keyed hash of the novel with the user's id, or with a guest's address. */
    viewerKey: text().notNull(),
    day: date().notNull(),
  },
  (row) => [
    primaryKey({ columns: [row.episodeId, row.viewerKey, row.day] }),
    index('episode_views_day').on(row.episodeId, row.day),
    index('episode_views_viewer').on(row.viewerKey),
  ],
);

/** How many rows of `episode_views` a novel has for each day. */
export const dailyViews = pgTable(
  'daily_views',
  { ...ofNovel, day: date().notNull(), views: integer().notNull() },
  (row) => [primaryKey({ columns: [row.novelId, row.day] })],
);

/**
 * How many viewers opened both of two episodes that are, or once were, neighbours. New neighbours have no row until
 * either has a new viewer.
 */
export const episodePairs = pgTable(
  'episode_pairs',
  {
    ...ofEpisode,
    nextId: uuid()
      .notNull()
      .references(() => episodes.id),
    viewers: integer().notNull(),
  },
  (row) => [primaryKey({ columns: [row.episodeId, row.nextId] }), index('episode_pairs_next').on(row.nextId)],
);

/** How far a user got in each episode that they opened. */
export const readingPositions = pgTable(
  'reading_positions',
  {
    ...personal,
    ...ofEpisode,
    ...ofNovel,
    blockId: text(),
    percent: integer().notNull().default(0),
    /** Stays true when they read it again. */
    finished: boolean().notNull().default(false),
    /** When the reader was at this place. Null until one is saved. */
    reachedAt: moment(),
  },
  (row) => [
    primaryKey({ columns: [row.userId, row.episodeId] }),
    index('reading_positions_novel').on(row.userId, row.novelId),
  ],
);

/** The episode of each novel that a user opened last. */
export const recentReads = pgTable(
  'recent_reads',
  { ...personal, ...ofNovel, ...ofEpisode, readAt: moment().notNull() },
  (row) => [
    primaryKey({ columns: [row.userId, row.novelId] }),
    index('recent_reads_newest').on(row.userId, row.readAt, row.novelId),
    index('recent_reads_novel').on(row.novelId, row.readAt),
    index('recent_reads_time').on(row.readAt, row.novelId),
  ],
);

export const bookmarks = pgTable(
  'bookmarks',
  {
    id: uuid().primaryKey().defaultRandom(),
    ...personal,
    ...ofEpisode,
    blockId: text().notNull(),
    createdAt: moment().notNull(),
  },
  (row) => [
    unique('bookmarks_place').on(row.userId, row.episodeId, row.blockId),
    index('bookmarks_newest').on(row.userId, row.createdAt, row.id),
  ],
);
