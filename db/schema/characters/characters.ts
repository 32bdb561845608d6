import { sql } from 'drizzle-orm';
import {
  boolean,
  check,
  index,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  text,
  uniqueIndex,
  uuid,
  type AnyPgColumn,
} from 'drizzle-orm/pg-core';
import type { Card } from '#domain/characters/cards/card.ts';
import type { UnusedParts } from '#domain/characters/cards/unused.ts';
import type { CreationInput } from '#domain/characters/creation.ts';
import type { Expressions } from '#domain/characters/expressions.ts';
import type { CharacterSheet } from '#domain/characters/sheet.ts';
import type { Story } from '#domain/characters/story.ts';
import type { CharacterTag } from '#domain/characters/tags.ts';
import {
  genders,
  imageOrigins,
  plainStyle,
  proposalKinds,
  type HideableSection,
  type ReplyStyle,
} from '#domain/characters/vocabulary.ts';
import { locales } from '#domain/locale.ts';
import { moment, oneOf, tsvector } from '../../columns.ts';
import { users } from '../accounts/accounts.ts';

export const characters = pgTable(
  'characters',
  {
    id: uuid().primaryKey().defaultRandom(),
    /** Null for the guide and the samples, which belong to the site. */
    ownerId: uuid().references(() => users.id),
    /** Names a character that ships with the site. */
    slug: text().unique(),
    name: text().notNull(),
    age: integer().notNull(),
    gender: text({ enum: genders }).notNull(),
    sheet: jsonb().$type<CharacterSheet>().notNull(),
    /**
     * What a character card holds beyond the sheet: nickname, scenario, alternate greetings, example dialogue,
     * prompts, lorebook and unknown fields. Its `description`, `personality` and `first_mes` live in the sheet,
     * and are kept here only when too long for it, for export.
     */
    card: jsonb().$type<Card>(),
    /** Set for a story, whose `age` is that of its youngest person. */
    story: jsonb().$type<Story>(),
    /** A ZIP file in the store, with the files that came with its card. */
    assetsHash: text(),
    /** For readers. No model is told it. */
    introduction: text().notNull().default(''),
    /** For the model. No other member is shown it. */
    secret: text().notNull().default(''),
    /** These reach the model, and no other member. */
    hiddenSections: text().array().$type<HideableSection[]>().notNull().default([]),
    /** Other members may export what they can see of it. */
    isExportable: boolean().notNull().default(false),
    tags: text().array().$type<CharacterTag[]>().notNull().default([]),
    /** How it replies until a member chooses otherwise. */
    replyStyle: jsonb().$type<ReplyStyle>().notNull().default(plainStyle),
    /** What the wizard was told. A regeneration keeps the user's own words. */
    brief: jsonb().$type<CreationInput>(),
    /** The language that the sheet is written in. */
    locale: text({ enum: locales }).notNull(),
    /** Others see the title only while it `isPublic`. */
    sourceNovel: jsonb().$type<{ id: string; title: string; isPublic?: boolean }>(),
    /** Suggested for `sourceNovel` and not kept yet. It lives in that novel alone, and takes no slot. */
    isTemporary: boolean().notNull().default(false),
    /** The original of a variation. An original is version 1. */
    parentId: uuid().references((): AnyPgColumn => characters.id),
    version: integer().notNull().default(1),
    portraitHash: text(),
    /** Hashes, each of a picture in its log. */
    expressions: jsonb().$type<Expressions<string>>().notNull().default({}),
    isPortraitConfirmed: boolean().notNull().default(false),
    /** Its first portrait was paid for and could not be stored. */
    isOwedPortrait: boolean().notNull().default(false),
    /** True of a paid creation and its variations. */
    hasFreeRegenerations: boolean().notNull().default(false),
    /** Listed for everyone. */
    isPublic: boolean().notNull().default(false),
    /** In no list, but anyone with its link may open it. */
    isSharedByLink: boolean().notNull().default(false),
    /** Why a moderator has hidden it. Null while it is not hidden. */
    hiddenReason: text(),
    isActive: boolean().notNull().default(true),
    /** The owner has been through the save step of the result screen. */
    isSaved: boolean().notNull().default(false),
    /** How many users have a chat with it. */
    chatCount: integer().notNull().default(0),
    /** How many rows it has in `character_visitors`. */
    popularity: integer().notNull().default(0),
    likeCount: integer().notNull().default(0),
    commentCount: integer().notNull().default(0),
    searchTerms: tsvector().notNull().default(''),
    createdAt: moment().notNull(),
    updatedAt: moment().notNull(),
    /** The row stays, so that chats with it can still be read. */
    deletedAt: moment(),
  },
  (character) => [
    index('characters_public')
      .on(character.createdAt, character.id)
      .where(sql`${character.isPublic}`),
    index('characters_popular')
      .on(character.popularity, character.createdAt, character.id)
      .where(sql`${character.isPublic}`),
    index('characters_newest').on(character.createdAt, character.id),
    index('characters_owner').on(character.ownerId, character.createdAt, character.id),
    index('characters_source')
      .on(sql`(${character.sourceNovel} ->> 'id')`)
      .where(sql`${character.sourceNovel} is not null`),
    index('characters_search').using('gin', character.searchTerms),
    index('characters_tags').using('gin', character.tags),
    uniqueIndex('characters_version')
      .on(character.parentId, character.version)
      .where(sql`${character.parentId} is not null`),
    check('characters_age', sql`${character.age} between 1 and 200`),
    check('characters_gender', oneOf(character.gender, genders)),
    check(
      'characters_temporary',
      sql`not (${character.isTemporary} and (${character.isPublic} or ${character.isActive}))`,
    ),
    check(
      'characters_shared',
      sql`not (${character.isSharedByLink} and (${character.isPublic} or ${character.isTemporary} or ${character.deletedAt} is not null))`,
    ),
    check('characters_deleted', sql`${character.deletedAt} is null or not ${character.isPublic}`),
  ],
);

/** The log of every picture made for a character. Those not deselected are its dressing room. */
export const characterImages = pgTable(
  'character_images',
  {
    id: uuid().primaryKey().defaultRandom(),
    characterId: uuid()
      .notNull()
      .references(() => characters.id, { onDelete: 'cascade' }),
    hash: text().notNull(),
    prompt: text().notNull(),
    origin: text({ enum: imageOrigins }).notNull().default('new_character'),
    appliedAt: moment(),
    deselectedAt: moment(),
    createdAt: moment().notNull(),
  },
  (image) => [
    index('character_images_character').on(image.characterId),
    index('character_images_hash').on(image.hash),
  ],
);

/** A regenerated sheet or picture that waits for the user to choose between it and the current one. */
export const characterProposals = pgTable(
  'character_proposals',
  {
    characterId: uuid()
      .notNull()
      .references(() => characters.id, { onDelete: 'cascade' }),
    kind: text({ enum: proposalKinds }).notNull(),
    sheet: jsonb().$type<CharacterSheet>(),
    /** The sheet's appearance is part of what is proposed. */
    hasNewLooks: boolean().notNull().default(false),
    imageId: uuid().references(() => characterImages.id),
  },
  (proposal) => [primaryKey({ columns: [proposal.characterId, proposal.kind] })],
);

/** Who has talked to a character in the last seven days. */
export const characterVisitors = pgTable(
  'character_visitors',
  {
    characterId: uuid()
      .notNull()
      .references(() => characters.id, { onDelete: 'cascade' }),
    userId: uuid()
      .notNull()
      .references(() => users.id),
    /** When their present run of visits began. Null for one that began before this was kept. */
    firstAt: moment(),
    lastAt: moment().notNull(),
  },
  (visitor) => [
    primaryKey({ columns: [visitor.characterId, visitor.userId] }),
    index('character_visitors_time').on(visitor.lastAt),
    index('character_visitors_user').on(visitor.userId),
  ],
);

export const characterTranslations = pgTable(
  'character_translations',
  {
    characterId: uuid()
      .notNull()
      .references(() => characters.id, { onDelete: 'cascade' }),
    locale: text({ enum: locales }).notNull(),
    /** Of the texts and the provider that it was made from. */
    sourceHash: text().notNull(),
    sheet: jsonb().$type<CharacterSheet & { introduction?: string }>().notNull(),
  },
  (translation) => [primaryKey({ columns: [translation.characterId, translation.locale] })],
);

/** A card that has been read and waits in the import preview. */
export const stagedCards = pgTable(
  'staged_cards',
  {
    id: uuid().primaryKey().defaultRandom(),
    userId: uuid()
      .notNull()
      .references(() => users.id, { onDelete: 'cascade' }),
    fileName: text().notNull(),
    card: jsonb().$type<Card>().notNull(),
    imageHash: text(),
    assetsHash: text(),
    unused: jsonb().$type<UnusedParts>().notNull().default([]),
    createdAt: moment().notNull(),
  },
  (staged) => [index('staged_cards_user').on(staged.userId)],
);
