export const entryKinds = ['summary', 'character', 'place', 'thread'] as const;
export type EntryKind = (typeof entryKinds)[number];

export const bibleLimits = {
  name: 60,
  text: 1000,
  quote: 300,
  /** That the author can bring one episode to. */
  entriesPerEpisode: 100,
  /** Publishing more than this at once makes a backlog. */
  publishedAtOnce: 5,
  /** What one `bible-backfill` price covers, at most. */
  episodesPerPrice: 5,
  backlogCharactersPerPrice: 60_000,
  /** What one `continuity-check` price covers. */
  checkCharactersPerPrice: 6000,
  /** In one paid update. */
  backlogEpisodes: 50,
  backlogCharacters: 500_000,
} as const;

/** A place where a draft contradicts the story so far. Both quotes were found where they are said to be. */
export interface Finding {
  explanation: string;
  draftQuote: string;
  earlierEpisodeId: string;
  earlierQuote: string;
  /** Whether the earlier words are the episode's own, or those of a bible entry. */
  earlierIn: 'episode' | 'entry';
}
