import { weekdays } from '../vocabulary.ts';

export const novelSorts = ['popular', 'updated', 'newest', 'rating', 'views'] as const;
export type NovelSort = (typeof novelSorts)[number];

/** When a novel comes out: on a weekday, on a free schedule, or no longer. */
export const schedules = [...weekdays, 'free', 'completed'] as const;
export type Schedule = (typeof schedules)[number];

export const readingLimits = {
  episodesPerPage: 50,
  /** What a non-buyer sees of a paid episode: the smaller of the two. */
  preview: { characters: 300, share: 0.1 },
  /** Of a paragraph, beside a bookmark or a comment. */
  excerpt: 80,
  bookmarksPerEpisode: 50,
  query: { min: 2, max: 100 },
  stars: 5,
} as const;

/** Leaves out the novels that are marked as written with AI, or keeps only those. */
export const aiFilters = ['without', 'only'] as const;
export type AiFilter = (typeof aiFilters)[number];
