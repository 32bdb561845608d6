/** Lengths are in code points. A sheet has room for everything that `creationLimits` lets in. */
export const sheetLimits = {
  tagline: { max: 120 },
  greeting: { max: 4000 },
  /** A fact of a few words: a height, a job, a favourite food. */
  fact: { max: 120 },
  /** A few sentences. */
  note: { max: 1000 },
  /** A description or a life story. */
  passage: { max: 8000 },
  list: { items: 20, item: { max: 120 } },
  examples: { items: 20, item: { max: 500 } },
} as const;

/** What a creator writes beside the sheet. */
export const creatorLimits = { introduction: { max: 2000 }, secret: { max: 4000 } } as const;

export const storyLimits = {
  people: 12,
  values: 8,
  name: { min: 1, max: 40 },
  description: { max: 1000 },
  rule: { max: 200 },
  /** A status value that is a text. */
  text: { max: 80 },
  /** How far from zero a number may be. */
  figure: 1_000_000_000,
} as const;

/** Each of these may be left empty; a minimum holds once something is written. */
export const creationLimits = {
  relationshipDetail: { max: 500 },
  occupation: { max: 60 },
  backgroundStory: { min: 10, max: 2000 },
  speechPersonality: { min: 10, max: 500 },
  overallImpression: { max: 300 },
  list: { items: 10, item: { max: 60 } },
  speechExamples: { items: 10, item: { max: 200 } },
} as const;

export const trpgLimits = {
  trait: { min: -3, max: 3, neutral: 0, step: 1 },
  ability: { min: 0, max: 100, neutral: 50, step: 5 },
} as const;

/** What an age may be changed to. An unchanged age is never refused. */
export const editedAge = { min: 15, max: 80, whenEmpty: 25 } as const;

export const portraitLimits = {
  request: { min: 5, max: 500 },
  regions: 10,
  /** A region is wider and taller than this. */
  regionSidePixels: 10,
  roomSlots: 5,
  uploadMegabytes: 50,
} as const;
