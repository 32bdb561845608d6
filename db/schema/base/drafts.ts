import { integer, jsonb, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import type { Fields, Writer } from '#domain/base/drafts.ts';
import { moment } from '../../columns.ts';

/** Forms that have not been sent. One that has stays for a while with no fields, so that a late save cannot revive it. */
export const drafts = pgTable(
  'drafts',
  {
    /** A user's id, or the hash of a guest's cookie. */
    holder: text().notNull(),
    /** Names the form, such as `character` or `world:<novel id>`. */
    key: text().notNull(),
    fields: jsonb().$type<Fields>().notNull(),
    /** Goes up with each change. A save names the version that it started from. */
    version: integer().notNull().default(1),
    writer: jsonb().$type<Writer>(),
    savedAt: moment().notNull(),
  },
  (draft) => [primaryKey({ columns: [draft.holder, draft.key] })],
);
