import { sql } from 'drizzle-orm';
import { boolean, check, index, pgTable, primaryKey, uuid } from 'drizzle-orm/pg-core';
import { moment } from '../../columns.ts';
import { users } from './accounts.ts';

export const follows = pgTable(
  'follows',
  {
    creatorId: uuid()
      .notNull()
      .references(() => users.id),
    userId: uuid()
      .notNull()
      .references(() => users.id),
    createdAt: moment().notNull(),
  },
  (follow) => [
    primaryKey({ columns: [follow.creatorId, follow.userId] }),
    index('follows_user').on(follow.userId, follow.createdAt),
    check('follows_another', sql`${follow.creatorId} <> ${follow.userId}`),
  ],
);

/** Whose work and comments a member does not want to see. */
export const mutes = pgTable(
  'mutes',
  {
    userId: uuid()
      .notNull()
      .references(() => users.id),
    mutedId: uuid()
      .notNull()
      .references(() => users.id),
    /** A block is a mute that also keeps the other away. */
    isBlock: boolean().notNull(),
    createdAt: moment().notNull(),
  },
  (mute) => [
    primaryKey({ columns: [mute.userId, mute.mutedId] }),
    index('mutes_muted').on(mute.mutedId),
    check('mutes_another', sql`${mute.userId} <> ${mute.mutedId}`),
  ],
);
