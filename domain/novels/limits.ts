export const novelLimits = {
  title: 100,
  description: 2000,
  genres: 3,
  tags: 10,
  tag: 20,
  /** Drafts included. */
  episodes: 5000,
  authorNote: 1000,
  imageBytes: 10 * 1024 * 1024,
} as const;

/** In cash. A free episode costs 0. */
export const episodePrice = { min: 100, max: 10_000, usual: 100 } as const;

/** Against spam, until a week after an author's first published episode. Publishing many drafts together counts once. */
export const newAuthorLimits = { days: 7, novelsPerDay: 10, publishingsPerDay: 200 } as const;

export const usualPublishTime = '20:00';

export const studioLimits = {
  /** Of an episode, for each reason to keep one. */
  revisions: 50,
  /** Uploaded to one novel. */
  images: 2000,
  /** In one exported file, counted with spaces. */
  exportCharacters: 10_000_000,
  exportPictureBytes: 100 * 1024 * 1024,
  scheduleDays: 365,
} as const;

export const manuscriptFile = { bytes: 20 * 1024 * 1024, episodes: 2000, pictures: 500 } as const;

/** 기다리면 무료: a pass opens one paid episode for a while, and comes back after the wait. */
export const passRules = {
  waitHours: [12, 24],
  openHours: 72,
  usualExcluded: 10,
  mostExcluded: 1000,
} as const;

/** 공지. A novel's are few enough to be listed on one page. */
export const noticeLimits = { title: 100, body: 2000, perNovel: 50 } as const;
