import { sql } from 'drizzle-orm';
import { check, index, integer, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { moment } from '../../columns.ts';
import { users } from '../accounts/accounts.ts';
import { holds } from '../billing/wallet.ts';
import { episodes, novels } from '../novels/novels.ts';

/** Cash that a reader gave to a novel's author. */
export const tips = pgTable(
  'tips',
  {
    /** That of the hold which paid for it. */
    id: uuid()
      .primaryKey()
      .references(() => holds.id),
    userId: uuid()
      .notNull()
      .references(() => users.id),
    authorId: uuid()
      .notNull()
      .references(() => users.id),
    novelId: uuid()
      .notNull()
      .references(() => novels.id),
    /** The episode at whose end it was sent. */
    episodeId: uuid().references(() => episodes.id),
    amount: integer().notNull(),
    message: text().notNull(),
    /** Why a moderator hid the message. The money is not touched. */
    hiddenReason: text(),
    createdAt: moment().notNull(),
    refundedAt: moment(),
  },
  (tip) => [
    index('tips_author').on(tip.authorId, tip.createdAt, tip.id),
    index('tips_newest').on(tip.createdAt, tip.id),
    index('tips_novel').on(tip.novelId, tip.createdAt, tip.id),
    index('tips_user').on(tip.userId, tip.createdAt, tip.id),
    check('tips_amount', sql`${tip.amount} > 0`),
  ],
);
