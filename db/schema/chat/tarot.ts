import { index, jsonb, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { spreadNames, type DrawnCard } from '#domain/chat/spreads.ts';
import { moment } from '../../columns.ts';
import { conversations, messages } from './chat.ts';

export const tarotDraws = pgTable(
  'tarot_draws',
  {
    id: uuid().primaryKey().defaultRandom(),
    conversationId: uuid()
      .notNull()
      .references(() => conversations.id, { onDelete: 'cascade' }),
    /** Who reads the cards in a group, named as a message's speaker is. */
    readerId: uuid(),
    question: text().notNull(),
    spread: text({ enum: spreadNames }).notNull(),
    cards: jsonb().$type<DrawnCard[]>().notNull(),
    reading: jsonb().$type<{ interpretations: string[]; overall: string }>(),
    /** The message that holds the reading. It has the draw's id, and the draw goes with it. */
    messageId: uuid()
      .unique()
      .references(() => messages.id, { onDelete: 'cascade' }),
    createdAt: moment().notNull(),
  },
  (draw) => [index('tarot_draws_chat').on(draw.conversationId)],
);
