import { characterTags } from '../characters/tags.ts';
import { genres } from '../novels/vocabulary.ts';

/** Characters and novels are ranked, compared and shelved by one mechanism, which calls either a work. */
export const workKinds = ['character', 'novel'] as const;
export type WorkKind = (typeof workKinds)[number];

export const rankingLists = ['day', 'week', 'new', 'completed'] as const;
export type RankingList = (typeof rankingLists)[number];

export const listsOf = { character: ['day', 'week', 'new'], novel: rankingLists } as const;

/** What each kind's rankings can be narrowed to. */
export const topicsOf = { character: characterTags, novel: genres } as const;

export const tasteGenres = genres.filter((genre) => genre !== 'adult');

export const discoveryRules = {
  everyMinutes: 10,
  newDays: 30,
  /** A reader who has finished this many episodes, or all of a shorter novel, has read through. */
  episodesReadThrough: 3,
  /** Fewer members than this never make two works similar, so that nobody's chats or reading can be inferred. */
  leastSharedMembers: 5,
  /** Of each kind. */
  tastes: 10,
  shelves: 6,
  /** Of each kind, on one shelf. */
  shelved: 10,
  shelfTitle: 40,
} as const;
