export const genres = [
  'romance',
  'romance-fantasy',
  'fantasy',
  'modern-fantasy',
  'modern',
  'martial-arts',
  'mystery',
  'sf',
  'horror',
  'comedy',
  'bl',
  'gl',
  'reincarnation',
  'adult',
  'thriller',
  'action',
  'drama',
  'game',
  'regression',
  'alternate-history',
  'sports',
  'light-novel',
] as const;
export type Genre = (typeof genres)[number];

/** Only `adult` closes a novel to anyone. `teen` is advice. */
export const ageRatings = ['all', 'teen', 'adult'] as const;
export type AgeRating = (typeof ageRatings)[number];

export const serialStatuses = ['ongoing', 'hiatus', 'completed'] as const;
export type SerialStatus = (typeof serialStatuses)[number];

export const episodeStatuses = ['draft', 'scheduled', 'published'] as const;

export const weekdays = ['mon', 'tue', 'wed', 'thu', 'fri', 'sat', 'sun'] as const;
export type Weekday = (typeof weekdays)[number];

/** The weekday of a YYYY-MM-DD day. */
export function weekdayOf(day: string): Weekday {
  return weekdays[(new Date(day).getUTCDay() + 6) % 7] ?? 'mon';
}

/** Why an earlier state of a draft was kept. */
export const revisionKinds = ['saved', 'published', 'conflict'] as const;
export type RevisionKind = (typeof revisionKinds)[number];

export const exportFormats = ['epub', 'docx', 'txt'] as const;

export const pictureLosses = ['missing', 'unreadable', 'tooLarge', 'noRoom'] as const;

/** A manuscript's picture that an import leaves out. */
export interface LostPicture {
  name: string;
  reason: (typeof pictureLosses)[number];
}
