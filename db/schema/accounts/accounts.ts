import { sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import {
  boolean,
  check,
  date,
  index,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  text,
  uniqueIndex,
  uuid,
} from 'drizzle-orm/pg-core';
import type { PolicyVersions } from '#domain/accounts/sign-up.ts';
import { accountStatuses } from '#domain/accounts/statuses.ts';
import { locales } from '#domain/locale.ts';
import { planTiers } from '#domain/money.ts';
import { themes } from '#domain/theme.ts';
import { moment, oneOf } from '../../columns.ts';
import { plans } from '../billing/plans.ts';

const staffRoles = ['moderator', 'admin'] as const;
const identityMethods = ['portone', 'admin', 'test-channel', 'mock'] as const;

/** Each letter of a member's two names. Its index narrows a search for any part of either. */
export function lettersOf({
  displayNameKey,
  username,
}: Record<'displayNameKey' | 'username', SQLWrapper>): SQL {
  return sql`string_to_array(${displayNameKey} || lower(${username}), null)`;
}

export const users = pgTable(
  'users',
  {
    id: uuid().primaryKey().defaultRandom(),
    /** Kakao and Naver may give none. */
    email: text().unique(),
    username: text().notNull(),
    displayName: text().notNull(),
    /** The display name with width and case folded, by the application so that every database agrees. */
    displayNameKey: text().notNull().unique(),
    birthDate: date().notNull(),
    isAuthor: boolean().notNull().default(false),
    /** Was an author before everyone could publish, and so keeps the right to sell and a seat in the authors' room. */
    isEarlyAuthor: boolean().notNull().default(false),
    staffRole: text({ enum: staffRoles }),
    planTier: text({ enum: planTiers })
      .notNull()
      .default('free')
      .references(() => plans.tier),
    locale: text({ enum: locales }).notNull(),
    theme: text({ enum: themes }).notNull().default('system'),
    status: text({ enum: accountStatuses }).notNull().default('active'),
    emailVerifiedAt: moment(),
    /** In E.164 form. */
    phone: text().unique(),
    phoneVerifiedAt: moment(),
    /** When it was last proved who they are, and so that `birthDate` is true. */
    identityVerifiedAt: moment(),
    identityMethod: text({ enum: identityMethods }),
    /** A keyed hash of their CI, the number by which Korean services know a person. */
    identityHash: text().unique(),
    statusMessage: text().notNull().default(''),
    bio: text().notNull().default(''),
    /** The status message and bio were saved by someone who was told that their author page shows them. */
    isBioPublic: boolean().notNull().default(false),
    photoHash: text(),
    /** Somebody else's character, whose portrait the photo is. It is theirs to take back. */
    photoLenderId: uuid(),
    profileUpdatedAt: moment(),
    /** The day on which their rewards were last looked for. Signing in clears it. */
    rewardsCheckedOn: date(),
    /** A keyed hash of the Kakao or Naver account that they joined with, which stands in for a verified email in rewards. */
    joinedThrough: text(),
    /** What they agree to now. It repeats the latest of `consents`, so that no page has to look there. */
    consented: jsonb().$type<PolicyVersions>().notNull().default({}),
    termsAcceptedAt: moment().notNull(),
    lastLoginAt: moment().notNull(),
    createdAt: moment().notNull(),
  },
  (user) => [
    uniqueIndex('users_username').on(sql`lower(${user.username})`),
    index('users_letters').using('gin', lettersOf(user)),
    index('users_staff')
      .on(user.staffRole)
      .where(sql`${user.staffRole} is not null`),
    index('users_newest').on(user.createdAt, user.id),
    index('users_photo')
      .on(user.photoHash)
      .where(sql`${user.photoHash} is not null`),
    index('users_photo_lender')
      .on(user.photoLenderId)
      .where(sql`${user.photoLenderId} is not null`),
    index('users_trial_identity')
      .on(user.identityMethod)
      .where(sql`${user.identityMethod} in ('test-channel', 'mock')`),
    check('users_status', oneOf(user.status, accountStatuses)),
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
    /** Such as "Chrome · Android". */
    device: text().notNull().default(''),
    lastSeenAt: moment(),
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

/** The one-time links that are sent by mail, or handed over by an admin. */
export const mailLinks = pgTable(
  'mail_links',
  {
    hash: text().primaryKey(),
    userId: uuid()
      .notNull()
      .references(() => users.id, { onDelete: 'cascade' }),
    purpose: text({ enum: ['verify', 'reset', 'admin-reset'] }).notNull(),
    expiresAt: moment().notNull(),
  },
  (link) => [index('mail_links_user').on(link.userId)],
);

/** The code that a user was last sent. */
export const phoneCodes = pgTable('phone_codes', {
  userId: uuid()
    .primaryKey()
    .references(() => users.id, { onDelete: 'cascade' }),
  phone: text().notNull(),
  hash: text().notNull(),
  tries: integer().notNull(),
  expiresAt: moment().notNull(),
});

/** An identity check that a member has begun. It is kept for a day, and holds nothing about the person. */
export const identityChecks = pgTable(
  'identity_checks',
  {
    /** What the provider knows it by. */
    id: text().primaryKey(),
    userId: uuid()
      .notNull()
      .references(() => users.id, { onDelete: 'cascade' }),
    /** It was begun on a site that is only being tried out, so a mock or a test channel may answer it. */
    isTrial: boolean().notNull(),
    /** Null while it is open. */
    outcome: text({
      enum: ['verified', 'lapsed', 'testChannel', 'incomplete', 'otherPerson', 'otherAccount', 'tooYoung'],
    }),
    createdAt: moment().notNull(),
  },
  (row) => [index('identity_checks_user').on(row.userId)],
);

/** Who may sign up while the closed alpha is on. */
export const allowedEmails = pgTable('allowed_emails', { email: text().primaryKey() });

/** The days on which each user came by. */
export const visits = pgTable(
  'visits',
  {
    day: date().notNull(),
    userId: uuid()
      .notNull()
      .references(() => users.id),
  },
  (visit) => [primaryKey({ columns: [visit.day, visit.userId] })],
);
