import { sql } from 'drizzle-orm';
import { boolean, check, date, index, pgTable, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core';
import { locales } from '../../domain/locale.ts';
import { planTiers } from '../../domain/money.ts';
import { themes } from '../../domain/theme.ts';
import { moment, oneOf } from '../columns.ts';
import { plans } from './plans.ts';

const staffRoles = ['moderator', 'admin'] as const;

export const users = pgTable(
  'users',
  {
    id: uuid().primaryKey().defaultRandom(),
    email: text().notNull().unique(),
    username: text().notNull(),
    displayName: text().notNull(),
    /** The display name with width and case folded, by the application so that every database agrees. */
    displayNameKey: text().notNull().unique(),
    birthDate: date().notNull(),
    isAuthor: boolean().notNull().default(false),
    staffRole: text({ enum: staffRoles }),
    planTier: text({ enum: planTiers })
      .notNull()
      .default('free')
      .references(() => plans.tier),
    locale: text({ enum: locales }).notNull(),
    theme: text({ enum: themes }).notNull().default('system'),
    phoneVerifiedAt: moment(),
    termsAcceptedAt: moment().notNull(),
    lastLoginAt: moment().notNull(),
    createdAt: moment().notNull(),
  },
  (user) => [
    uniqueIndex('users_username').on(sql`lower(${user.username})`),
    index('users_staff')
      .on(user.staffRole)
      .where(sql`${user.staffRole} is not null`),
    check('users_staff_role', oneOf(user.staffRole, staffRoles)),
  ],
);

/** Apart from `users`, so that no query for a user can carry a hash along. */
export const passwords = pgTable('passwords', {
  userId: uuid()
    .primaryKey()
    .references(() => users.id, { onDelete: 'cascade' }),
  hash: text().notNull(),
});

export const sessions = pgTable(
  'sessions',
  {
    /** The SHA-256 of the cookie's value. */
    id: text().primaryKey(),
    userId: uuid()
      .notNull()
      .references(() => users.id, { onDelete: 'cascade' }),
    expiresAt: moment().notNull(),
  },
  (session) => [index('sessions_user').on(session.userId)],
);

export const apiTokens = pgTable(
  'api_tokens',
  {
    id: uuid().primaryKey().defaultRandom(),
    userId: uuid()
      .notNull()
      .references(() => users.id, { onDelete: 'cascade' }),
    name: text().notNull(),
    hash: text().notNull().unique(),
    /** The last four characters, by which the owner can recognise it. */
    hint: text().notNull(),
    lastUsedAt: moment(),
    createdAt: moment().notNull(),
  },
  (token) => [index('api_tokens_user').on(token.userId)],
);

/** The one-time links that make the first admin. */
export const setupLinks = pgTable('setup_links', {
  hash: text().primaryKey(),
  expiresAt: moment().notNull(),
});
