import { check, index, pgTable, primaryKey, text, uuid } from 'drizzle-orm/pg-core';
import { moment, oneOf } from '../../columns.ts';
import { users } from '../accounts/accounts.ts';
import { characters } from './characters.ts';

const markKinds = ['like', 'favourite'] as const;

/** Members' likes and favourites. A mark outlasts a spell in which its character is private. */
export const characterMarks = pgTable(
  'character_marks',
  {
    userId: uuid()
      .notNull()
      .references(() => users.id),
    kind: text({ enum: markKinds }).notNull(),
    characterId: uuid()
      .notNull()
      .references(() => characters.id, { onDelete: 'cascade' }),
    createdAt: moment().notNull(),
  },
  (mark) => [
    primaryKey({ columns: [mark.userId, mark.kind, mark.characterId] }),
    index('character_marks_character').on(mark.characterId),
    check('character_marks_kind', oneOf(mark.kind, markKinds)),
  ],
);
