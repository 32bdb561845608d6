import { sql } from 'drizzle-orm';
import {
  boolean,
  check,
  foreignKey,
  index,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  text,
  uuid,
} from 'drizzle-orm/pg-core';
import type { Persona } from '#domain/novels/cast.ts';
import { novels } from '../novels/novels.ts';
import { characters } from './characters.ts';

export const castMembers = pgTable(
  'cast_members',
  {
    novelId: uuid()
      .notNull()
      .references(() => novels.id),
    characterId: uuid()
      .notNull()
      .references(() => characters.id, { onDelete: 'cascade' }),
    position: integer().notNull(),
    /** What readers know it by. The character's own id is its link, and leads to its creator. */
    personaId: uuid().notNull().defaultRandom(),
    /** Null until the author approves one. */
    persona: jsonb().$type<Persona>(),
    /** The portrait that was approved with the persona. A later one stays private. */
    personaPortraitHash: text(),
    /** Readers may talk to it. */
    isOpen: boolean().notNull().default(false),
  },
  (member) => [
    primaryKey({ columns: [member.novelId, member.characterId] }),
    index('cast_members_character').on(member.characterId),
    index('cast_members_portrait').on(member.personaPortraitHash),
    check('cast_members_open', sql`${member.persona} is not null or not ${member.isOpen}`),
  ],
);

export const castRelationships = pgTable(
  'cast_relationships',
  {
    novelId: uuid().notNull(),
    fromId: uuid().notNull(),
    toId: uuid().notNull(),
    label: text().notNull(),
    description: text().notNull(),
    isMutual: boolean().notNull(),
  },
  (tie) => [
    primaryKey({ columns: [tie.novelId, tie.fromId, tie.toId] }),
    ...(['fromId', 'toId'] as const).map((end) =>
      foreignKey({
        name: `cast_relationships_${end === 'fromId' ? 'from' : 'to'}`,
        columns: [tie.novelId, tie[end]],
        foreignColumns: [castMembers.novelId, castMembers.characterId],
      }).onDelete('cascade'),
    ),
    check('cast_relationships_pair', sql`${tie.fromId} <> ${tie.toId}`),
  ],
);
