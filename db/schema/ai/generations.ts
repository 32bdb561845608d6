import { index, jsonb, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { locales } from '#domain/locale.ts';
import { moment } from '../../columns.ts';
import { users } from '../accounts/accounts.ts';
import { holds } from '../billing/wallet.ts';

/** Paid work that runs as a job. Its hold says whether it is running, done or failed, so the two cannot disagree. */
export const generations = pgTable(
  'generations',
  {
    id: uuid()
      .primaryKey()
      .references(() => holds.id),
    userId: uuid()
      .notNull()
      .references(() => users.id),
    kind: text().notNull(),
    /** Kept after a failure, so that nothing that was typed is lost. */
    input: jsonb().$type<object>().notNull(),
    locale: text({ enum: locales }).notNull(),
    stage: text().notNull(),
    /** What it works on, such as a character's id. */
    subjectId: uuid(),
    /** When the user put its failure or its result away. */
    dismissedAt: moment(),
    createdAt: moment().notNull(),
  },
  (generation) => [
    index('generations_user').on(generation.userId, generation.createdAt),
    index('generations_subject').on(generation.subjectId, generation.createdAt),
  ],
);

/** The last ticket that each user was given for a picture that the provider blocked. */
export const imageCompensations = pgTable('image_compensations', {
  userId: uuid()
    .primaryKey()
    .references(() => users.id, { onDelete: 'cascade' }),
  generationId: uuid().notNull(),
  grantedAt: moment().notNull(),
});
