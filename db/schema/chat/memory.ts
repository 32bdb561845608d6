import { sql } from 'drizzle-orm';
import { boolean, check, index, integer, pgTable, text, uuid, type AnyPgColumn } from 'drizzle-orm/pg-core';
import { moment, oneOf } from '../../columns.ts';
import { conversations } from './chat.ts';

const kinds = ['fact', 'summary'] as const;

/** A chat's facts, and every stage of its running summary. */
export const memories = pgTable(
  'memories',
  {
    id: uuid().primaryKey().defaultRandom(),
    conversationId: uuid()
      .notNull()
      .references(() => conversations.id, { onDelete: 'cascade' }),
    kind: text({ enum: kinds }).notNull(),
    /** A summary is empty where the user deleted it, so that what it covered is not summarised again. */
    text: text().notNull(),
    /** The messages that a fact came from. One that the user wrote has none. */
    sourceIds: uuid()
      .array()
      .notNull()
      .default(sql`'{}'`),
    /** The first and last `seq` that it draws on, or 0 for none. */
    fromSeq: integer().notNull().default(0),
    toSeq: integer().notNull().default(0),
    pinned: boolean().notNull().default(false),
    /** Written or corrected by the user. */
    byUser: boolean().notNull().default(false),
    /** Sentences of the user's own text that tell of a forgotten fact, once for each time. No prompt holds them. */
    withheld: text()
      .array()
      .notNull()
      .default(sql`'{}'`),
    /** The newer fact. If that one loses its source, this one holds again. */
    replacedBy: uuid().references((): AnyPgColumn => memories.id, { onDelete: 'set null' }),
    createdAt: moment().notNull(),
  },
  (memory) => [
    index('memories_recent').on(memory.conversationId, memory.kind, memory.createdAt, memory.id),
    index('memories_replaced')
      .on(memory.replacedBy)
      .where(sql`${memory.replacedBy} is not null`),
    check('memories_kind', oneOf(memory.kind, kinds)),
  ],
);
