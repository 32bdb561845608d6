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
