import { sql } from 'drizzle-orm';
import { boolean, index, pgTable, uuid } from 'drizzle-orm/pg-core';
import { moment } from '../../columns.ts';
import { users } from '../accounts/accounts.ts';
import { holds } from '../billing/wallet.ts';
import { episodes, novels } from '../novels/novels.ts';

/** A pass that has been used. A reader holds a novel's next one from the latest `backAt` on. */
export const usedPasses = pgTable(
  'used_passes',
  {
    holdId: uuid()
      .primaryKey()
      .references(() => holds.id),
    userId: uuid()
      .notNull()
      .references(() => users.id),
    novelId: uuid()
      .notNull()
      .references(() => novels.id),
    episodeId: uuid()
      .notNull()
      .references(() => episodes.id),
    usedAt: moment().notNull(),
    /** When the episode closes again. */
    openUntil: moment().notNull(),
    backAt: moment().notNull(),
    /** The reader has been told that the next one is there. */
    isAnnounced: boolean().notNull().default(false),
  },
  (pass) => [
    index('used_passes_episode').on(pass.userId, pass.episodeId, pass.openUntil),
    index('used_passes_novel').on(pass.userId, pass.novelId, pass.backAt),
    index('used_passes_due')
      .on(pass.backAt)
      .where(sql`not ${pass.isAnnounced}`),
  ],
);
