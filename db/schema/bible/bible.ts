import { boolean, check, index, integer, jsonb, pgTable, text, unique, uuid } from 'drizzle-orm/pg-core';
import { entryKinds, type Finding } from '#domain/bible/entries.ts';
import { moment, oneOf } from '../../columns.ts';
import { episodes, novels } from '../novels/novels.ts';

const novelId = uuid()
  .notNull()
  .references(() => novels.id, { onDelete: 'cascade' });

/** How far the bible has got with an episode. */
export const bibleEpisodes = pgTable(
  'bible_episodes',
  {
    episodeId: uuid()
      .primaryKey()
      .references(() => episodes.id, { onDelete: 'cascade' }),
    novelId,
    /** Its place in the novel's recall index. Unlike its number, this never changes. */
    slot: integer().notNull(),
    /** The version of the draft that its passages were cut from, and a hash of that text. */
    version: integer().notNull(),
    digest: text().notNull(),
    /** The hash of the text that the model's entries came from. */
    readDigest: text(),
  },
  (episode) => [unique('bible_episodes_slot').on(episode.novelId, episode.slot)],
);

const episodeId = uuid()
  .notNull()
  .references(() => bibleEpisodes.episodeId, { onDelete: 'cascade' });

export const biblePassages = pgTable(
  'bible_passages',
  { id: uuid().primaryKey(), episodeId, position: integer().notNull(), text: text().notNull() },
  (passage) => [index('bible_passages_episode').on(passage.episodeId)],
);

/** What one episode established. A later change is another entry, so the bible can be read as of any episode. */
export const bibleEntries = pgTable(
  'bible_entries',
  {
    id: uuid().primaryKey().defaultRandom(),
    episodeId,
    /** The order within its episode. */
    position: integer().notNull(),
    kind: text({ enum: entryKinds }).notNull(),
    /** The character, place or thread. Empty for a summary. */
    name: text().notNull(),
    text: text().notNull(),
    /** The episode's own words for it, when they were found there. */
    quote: text().notNull().default(''),
    /** Ends the thread of this name. */
    resolves: boolean().notNull().default(false),
    /** Written, corrected or removed by the author, so that no update replaces it. */
    byAuthor: boolean().notNull().default(false),
    /** The name that the model gave it, by which an update knows not to write it again. */
    modelName: text(),
    /** Kept out of readers' chats. */
    isSecret: boolean().notNull().default(false),
    removedAt: moment(),
  },
  (entry) => [
    index('bible_entries_episode').on(entry.episodeId, entry.kind),
    check('bible_entries_kind', oneOf(entry.kind, entryKinds)),
  ],
);

/** An episode's latest continuity check. */
export const continuityChecks = pgTable('continuity_checks', {
  episodeId: uuid()
    .primaryKey()
    .references(() => episodes.id, { onDelete: 'cascade' }),
  /** Of the draft that was checked. */
  version: integer().notNull(),
  findings: jsonb().$type<Finding[]>().notNull(),
  checkedAt: moment().notNull(),
});
