import { sql } from 'drizzle-orm';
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
  unique,
  uniqueIndex,
  uuid,
} from 'drizzle-orm/pg-core';
import type { StatusStep } from '#domain/characters/story.ts';
import type { ReplyStyle } from '#domain/characters/vocabulary.ts';
import type { Meters, Outcome, Proposal } from '#domain/chat/meters.ts';
import type { Beat, StoryStatus } from '#domain/chat/story.ts';
import { chatKinds, groupModes, messageKinds } from '#domain/chat/vocabulary.ts';
import { moment, oneOf } from '../../columns.ts';
import { users } from '../accounts/accounts.ts';
import { holds } from '../billing/wallet.ts';
import { characters } from '../characters/characters.ts';
import { episodes, novels } from '../novels/novels.ts';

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
    kind: text({ enum: chatKinds }).notNull().default('character'),
    /** The partner in a one-to-one chat. A group has members instead. */
    characterId: uuid().references(() => characters.id),
    /** The one-to-one chat that a character's id stands for, and that groups draw on. Whoever has any with a character has one of these. */
    isMain: boolean().notNull().default(false),
    /** The chat that its line of branches began from, which may be itself, or gone. Null in a new group, and in a member's first chat with a character. */
    rootId: uuid(),
    /** Which of the character's greetings it opens with. */
    opening: integer().notNull().default(0),
    isPinned: boolean().notNull().default(false),
    isArchived: boolean().notNull().default(false),
    /** Where in which story a `novel` chat stands. */
    novelId: uuid().references(() => novels.id),
    episodeId: uuid().references(() => episodes.id),
    /** A `novel` chat in which the member plays the episode's scene. It holds no copy of that, which is paid text. */
    isPlay: boolean().notNull().default(false),
    /** The starting values plus every applied change. Null until the first. */
    meters: jsonb().$type<Meters>(),
    title: text().notNull().default(''),
    mode: text({ enum: groupModes }).notNull().default('advanced'),
    story: jsonb().$type<StoryStatus>(),
    /** The tier that the member chose, which may be gone by now. Null is the free turns, and then Premium. */
    tierId: text(),
    /** What the characters call the user, when it is not their display name. */
    personaName: text().notNull().default(''),
    personaAbout: text().notNull().default(''),
    /** Null while the creator's choice holds. */
    replyStyle: jsonb().$type<ReplyStyle>(),
    /** The member's standing wish for the story, which is in every prompt. */
    note: text().notNull().default(''),
    /** Off for a story set in another age: the real date and time, and a greeting after an absence. */
    knowsTime: boolean().notNull().default(true),
    regreets: boolean().notNull().default(true),
    /** False for a one-to-one chat that only keeps the meters for groups. Its next message lists it. */
    isListed: boolean().notNull().default(true),
    /** The highest `seq` given out. */
    lastSeq: integer().notNull().default(0),
    lastMessageAt: moment().notNull(),
    aiNoticeAt: moment().notNull(),
    createdAt: moment().notNull(),
  },
  (chat) => [
    uniqueIndex('conversations_main')
      .on(chat.userId, chat.characterId)
      .where(sql`${chat.isMain}`),
    index('conversations_with').on(chat.userId, chat.characterId),
    index('conversations_recent').on(chat.userId, chat.lastMessageAt, chat.id),
    check('conversations_partner', sql`(${chat.kind} = 'character') = (${chat.characterId} is not null)`),
    check(
      'conversations_story',
      sql`(${chat.kind} = 'novel') = (${chat.novelId} is not null and ${chat.episodeId} is not null)`,
    ),
  ],
);

/** Who a member may be, kept for use in any chat. A chat holds its own copy. */
export const savedPersonas = pgTable(
  'saved_personas',
  {
    id: uuid().primaryKey().defaultRandom(),
    userId: uuid()
      .notNull()
      .references(() => users.id),
    name: text().notNull(),
    about: text().notNull(),
    createdAt: moment().notNull(),
  },
  (persona) => [index('saved_personas_user').on(persona.userId)],
);

export const groupMembers = pgTable(
  'group_members',
  {
    conversationId: uuid()
      .notNull()
      .references(() => conversations.id, { onDelete: 'cascade' }),
    characterId: uuid()
      .notNull()
      .references(() => characters.id),
    position: integer().notNull(),
    /** In a `novel` chat, the name of its public persona. The character's own may be private. */
    alias: text(),
    /** In a `novel` chat, the id that it goes by there. `characterId` is then never shown to the member. */
    personaId: uuid(),
    /** The stretches of `seq` for which it was in the room. The last has no end while it is there. */
    presence: jsonb().$type<{ from: number; to?: number }[]>().notNull(),
  },
  (member) => [primaryKey({ columns: [member.conversationId, member.characterId] })],
);

/** For each lorebook entry that is sticking or cooling down, how many messages the chat had when it fired. */
export type LoreTimers = Record<string, number>;

/** What went into a reply's prompt. Ids alone, so that what is deleted is gone from here too. */
export interface RecallTrace {
  messageIds: string[];
  memoryIds: string[];
  /** The fact that best fitted the message, if any did. */
  highlightId?: string;
  /** The keys of the lorebook entries that fired. */
  lore: string[];
  loreTimers?: LoreTimers;
}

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
    /** A regenerated reply's alternatives share a `seq`, and one of them is shown. */
    variant: integer().notNull().default(0),
    /** The good alternative that made way for this one. It comes back unless this one is finished. */
    replacesVariant: integer(),
    shown: boolean().notNull().default(true),
    sender: text({ enum: senders }).notNull(),
    /** A character's id, or in a `novel` chat a member's `personaId`. Null for the user. */
    speakerId: uuid(),
    kind: text({ enum: messageKinds }).notNull().default('normal'),
    text: text().notNull(),
    /** The `seq` of the message that this one quotes. */
    replyToSeq: integer(),
    status: text({ enum: statuses }).notNull(),
    holdId: uuid().references(() => holds.id),
    /** The error code of a failed reply. */
    failure: text(),
    stopped: boolean().notNull().default(false),
    /** The model ran into its length limit, or a loop. */
    cutShort: boolean().notNull().default(false),
    edited: boolean().notNull().default(false),
    /** Written as a novel's prose, and shown so. */
    isProse: boolean().notNull().default(false),
    /** Still on screen, but kept out of every prompt. */
    forgotten: boolean().notNull().default(false),
    /** How many deletions have had it forgotten. It comes back to mind only when all of them are undone. */
    timesForgotten: integer().notNull().default(0),
    /** Waits for its facts to be noted. */
    unread: boolean().notNull().default(false),
    /** The model's review of this reply has failed, and no retry has made up for it. */
    unreviewed: boolean().notNull().default(false),
    recalled: jsonb().$type<RecallTrace>(),
    /** How much the model had to read for this reply, by which the next one is priced. */
    promptWeight: integer(),
    proposal: jsonb().$type<Proposal>(),
    beat: jsonb().$type<Beat>(),
    /** In a story, once the reply has been reviewed. */
    statusStep: jsonb().$type<StatusStep>(),
    /** The reminder that the character is an AI stands before this message. */
    aiNotice: boolean().notNull().default(false),
    /** The help notice stands after this message. */
    helpNotice: boolean().notNull().default(false),
    createdAt: moment().notNull(),
  },
  (message) => [
    unique('messages_variant').on(message.conversationId, message.seq, message.variant),
    uniqueIndex('messages_shown')
      .on(message.conversationId, message.seq)
      .where(sql`${message.shown}`),
    index('messages_pending')
      .on(message.conversationId)
      .where(sql`${message.status} = 'pending'`),
    index('messages_unread')
      .on(message.conversationId, message.seq)
      .where(sql`${message.unread}`),
    index('messages_unreviewed')
      .on(message.createdAt)
      .where(sql`${message.unreviewed}`),
    check('messages_sender', oneOf(message.sender, senders)),
    check('messages_status', oneOf(message.status, statuses)),
  ],
);

/** A row exists exactly while its reply's changes are part of the meters. */
export const meterChanges = pgTable(
  'meter_changes',
  {
    id: uuid().primaryKey().defaultRandom(),
    /** Null in a branch for a group's reply, which stays with the chat that was branched. */
    messageId: uuid()
      .unique()
      .references(() => messages.id, { onDelete: 'cascade' }),
    /** The one-to-one chat whose meters moved, also for a reply in a group. */
    conversationId: uuid()
      .notNull()
      .references(() => conversations.id, { onDelete: 'cascade' }),
    day: date().notNull(),
    at: moment().notNull(),
    outcome: jsonb().$type<Outcome>().notNull(),
  },
  (change) => [index('meter_changes_day').on(change.conversationId, change.day)],
);
