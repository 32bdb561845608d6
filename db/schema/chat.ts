import { sql } from 'drizzle-orm';
import { boolean, check, index, integer, pgTable, primaryKey, text, unique, uuid } from 'drizzle-orm/pg-core';
import { moment, oneOf } from '../columns.ts';
import { users } from './accounts.ts';
import { characters } from './characters.ts';
import { holds } from './wallet.ts';

/** The chat-start price, paid once for each user and character. */
export const chatUnlocks = pgTable(
  'chat_unlocks',
  {
    userId: uuid()
      .notNull()
      .references(() => users.id),
    characterId: uuid()
      .notNull()
      .references(() => characters.id),
  },
  (unlock) => [primaryKey({ columns: [unlock.userId, unlock.characterId] })],
);

export const conversations = pgTable(
  'conversations',
  {
    id: uuid().primaryKey().defaultRandom(),
    userId: uuid()
      .notNull()
      .references(() => users.id),
    characterId: uuid()
      .notNull()
      .references(() => characters.id),
    /** The `seq` of the newest message. */
    lastSeq: integer().notNull().default(0),
    lastMessageAt: moment().notNull(),
    aiNoticeAt: moment().notNull(),
    createdAt: moment().notNull(),
  },
  (chat) => [
    unique('conversations_pair').on(chat.userId, chat.characterId),
    index('conversations_recent').on(chat.userId, chat.lastMessageAt, chat.id),
  ],
);

const senders = ['user', 'character'] as const;
const statuses = ['pending', 'done', 'failed'] as const;

export const messages = pgTable(
  'messages',
  {
    /** A user's message is named by its sender, which makes sending it twice harmless. */
    id: uuid().primaryKey().defaultRandom(),
    conversationId: uuid()
      .notNull()
      .references(() => conversations.id, { onDelete: 'cascade' }),
    seq: integer().notNull(),
    sender: text({ enum: senders }).notNull(),
    text: text().notNull(),
    status: text({ enum: statuses }).notNull(),
    holdId: uuid().references(() => holds.id),
    /** The error code of a failed reply. */
    failure: text(),
    /** The reminder that the character is an AI stands before this message. */
    aiNotice: boolean().notNull().default(false),
    /** The help notice stands after this message. */
    helpNotice: boolean().notNull().default(false),
    createdAt: moment().notNull(),
  },
  (message) => [
    unique('messages_order').on(message.conversationId, message.seq),
    index('messages_pending')
      .on(message.conversationId)
      .where(sql`${message.status} = 'pending'`),
    check('messages_sender', oneOf(message.sender, senders)),
    check('messages_status', oneOf(message.status, statuses)),
  ],
);
