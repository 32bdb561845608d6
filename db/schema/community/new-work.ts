import { sql } from 'drizzle-orm';
import { boolean, index, pgTable, uuid } from 'drizzle-orm/pg-core';
import { moment } from '../../columns.ts';
import { users } from '../accounts/accounts.ts';

/** Each character and novel that has ever been published, so that followers hear of it once. */
export const debuts = pgTable(
  'debuts',
  {
    workId: uuid().primaryKey(),
    creatorId: uuid()
      .notNull()
      .references(() => users.id),
    /** Null for one from before this was kept. */
    listedAt: moment(),
    isWaiting: boolean().notNull().default(true),
    /** Stays null if there was nobody to tell. */
    toldAt: moment(),
  },
  (debut) => [
    index('debuts_creator').on(debut.creatorId, debut.toldAt),
    index('debuts_listed').on(debut.listedAt),
    index('debuts_waiting')
      .on(debut.creatorId)
      .where(sql`${debut.isWaiting}`),
  ],
);
