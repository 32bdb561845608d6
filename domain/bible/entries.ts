export const entryKinds = ['summary', 'character', 'place', 'thread'] as const;
export type EntryKind = (typeof entryKinds)[number];

export const bibleLimits = {
  name: 60,
  text: 1000,
  quote: 300,
  /** That the author can bring one episode to. */
  entriesPerEpisode: 100,
  /** What one `bible-backfill` price covers. */
  episodesPerPrice: 5,
  /** In one paid update. */
  backlogEpisodes: 50,
} as const;
