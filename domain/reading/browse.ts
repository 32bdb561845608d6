import { weekdays } from '../novels/vocabulary.ts';

export const novelSorts = ['popular', 'updated', 'newest', 'rating'] as const;
export type NovelSort = (typeof novelSorts)[number];

/** When a novel comes out: on a weekday, on a free schedule, or no longer. */
export const schedules = [...weekdays, 'free', 'completed'] as const;
export type Schedule = (typeof schedules)[number];
