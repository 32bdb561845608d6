import { sql } from 'drizzle-orm';
import { boolean, check, index, integer, jsonb, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import type { CharacterSheet } from '../../domain/characters/sheet.ts';
import { genders } from '../../domain/characters/vocabulary.ts';
import { locales } from '../../domain/locale.ts';
import { moment, oneOf } from '../columns.ts';
import { users } from './accounts.ts';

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
    /** The language that the sheet is written in. */
    locale: text({ enum: locales }).notNull(),
    portraitHash: text(),
    isPublic: boolean().notNull().default(false),
    isActive: boolean().notNull().default(true),
    /** How many users have a chat with it. */
    chatCount: integer().notNull().default(0),
    createdAt: moment().notNull(),
    updatedAt: moment().notNull(),
  },
  (character) => [
    index('characters_public')
      .on(character.createdAt, character.id)
      .where(sql`${character.isPublic}`),
    index('characters_owner').on(character.ownerId, character.createdAt, character.id),
    check('characters_age', sql`${character.age} between 1 and 200`),
    check('characters_gender', oneOf(character.gender, genders)),
  ],
);

/** Every picture made for a character. Whoever may see the character may fetch its current portrait. */
export const characterImages = pgTable(
  'character_images',
  {
    id: uuid().primaryKey().defaultRandom(),
    characterId: uuid()
      .notNull()
      .references(() => characters.id, { onDelete: 'cascade' }),
    hash: text().notNull(),
    prompt: text().notNull(),
    createdAt: moment().notNull(),
  },
  (image) => [
    index('character_images_character').on(image.characterId),
    index('character_images_hash').on(image.hash),
  ],
);
