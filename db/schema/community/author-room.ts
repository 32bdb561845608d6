import { bigint, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { moment } from '../../columns.ts';
import { users } from '../accounts/accounts.ts';

export const roomMessages = pgTable('room_messages', {
  seq: bigint({ mode: 'number' }).primaryKey().generatedByDefaultAsIdentity(),
  /** Made by the sender, which makes sending it twice harmless. */
  id: uuid().notNull().unique(),
  userId: uuid()
    .notNull()
    .references(() => users.id),
  text: text().notNull(),
  createdAt: moment().notNull(),
});

/** How far each member has read. */
export const roomReaders = pgTable('room_readers', {
  userId: uuid()
    .primaryKey()
    .references(() => users.id, { onDelete: 'cascade' }),
  seq: bigint({ mode: 'number' }).notNull(),
});
