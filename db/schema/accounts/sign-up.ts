import { bigint, boolean, index, jsonb, pgTable, primaryKey, text, unique, uuid } from 'drizzle-orm/pg-core';
import { consentKinds, identityProviders } from '#domain/accounts/sign-up.ts';
import { locales, type Locale } from '#domain/locale.ts';
import { moment } from '../../columns.ts';
import { users } from './accounts.ts';

/** The accounts elsewhere that members sign in with. */
export const connections = pgTable(
  'connections',
  {
    provider: text({ enum: identityProviders }).notNull(),
    /** The provider's id for this person. */
    subject: text().notNull(),
    userId: uuid()
      .notNull()
      .references(() => users.id, { onDelete: 'cascade' }),
    /** The provider's refresh token, sealed. It is kept only to unlink with. */
    token: text(),
    createdAt: moment().notNull(),
  },
  (connection) => [
    primaryKey({ columns: [connection.provider, connection.subject] }),
    unique('connections_user').on(connection.userId, connection.provider),
  ],
);

/** Every wording that a policy has had, so that a consent's version leads to what was agreed. */
export const policies = pgTable('policies', {
  version: text().primaryKey(),
  kind: text({ enum: consentKinds }).notNull(),
  texts: jsonb().$type<Record<Locale, string>>().notNull(),
  publishedAt: moment().notNull(),
});

/** Each time that a member gave or withdrew a consent. */
export const consents = pgTable(
  'consents',
  {
    id: bigint({ mode: 'number' }).primaryKey().generatedByDefaultAsIdentity(),
    userId: uuid()
      .notNull()
      .references(() => users.id, { onDelete: 'cascade' }),
    kind: text({ enum: consentKinds }).notNull(),
    version: text()
      .notNull()
      .references(() => policies.version),
    isGiven: boolean().notNull(),
    /** The language that they were asked in. */
    locale: text({ enum: locales }).notNull(),
    createdAt: moment().notNull(),
  },
  (consent) => [index('consents_user').on(consent.userId)],
);
