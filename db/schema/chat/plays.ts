import { sql } from 'drizzle-orm';
import { boolean, index, integer, pgTable, primaryKey, text, uuid } from 'drizzle-orm/pg-core';
import { moment } from '../../columns.ts';
import { users } from '../accounts/accounts.ts';
import { purchases } from '../earnings/sales.ts';
import { episodes, novels } from '../novels/novels.ts';

/** What makes an episode playable. Its texts are for those who may read the episode. */
export const plays = pgTable(
  'plays',
  {
    episodeId: uuid()
      .primaryKey()
      .references(() => episodes.id),
    novelId: uuid()
      .notNull()
      .references(() => novels.id),
    /** Who the reader is in it. */
    role: text().notNull(),
    scene: text().notNull(),
    /** Those of them that are open to readers take part. */
    characterIds: uuid().array().notNull(),
    isOpen: boolean().notNull(),
    /** Each changes with its row of `players`, and outlasts that member's account. */
    playerCount: integer().notNull().default(0),
    buyerCount: integer().notNull().default(0),
    createdAt: moment().notNull(),
  },
  (play) => [index('plays_novel').on(play.novelId, play.createdAt, play.episodeId)],
);

/** A reader who has had a reply in an episode's play. */
export const players = pgTable(
  'players',
  {
    userId: uuid()
      .notNull()
      .references(() => users.id),
    episodeId: uuid()
      .notNull()
      .references(() => plays.episodeId, { onDelete: 'cascade' }),
    playedAt: moment().notNull(),
    /** Of the next episode, if they bought it afterwards and still own it. */
    purchaseId: uuid().references(() => purchases.id),
  },
  (player) => [
    primaryKey({ columns: [player.userId, player.episodeId] }),
    index('players_episode').on(player.episodeId),
    index('players_purchase')
      .on(player.purchaseId)
      .where(sql`${player.purchaseId} is not null`),
  ],
);
