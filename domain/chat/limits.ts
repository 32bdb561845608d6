export const chatLimits = {
  message: { min: 1, max: 4000 },
  pageSize: 50,
  /** The most messages on screen at once, when reading back through a chat. */
  stretch: 200,
  query: { min: 1, max: 100 },
  personaName: { max: 20 },
  personaAbout: { max: 500 },
  tarotQuestion: { min: 1, max: 200 },
} as const;

export const memoryLimits = {
  fact: { min: 1, max: 200 },
  summary: { min: 1, max: 1500 },
  pinned: 10,
} as const;

export const groupLimits = {
  members: { min: 2, max: 5 },
  repliesPerTurn: 3,
  title: { max: 40 },
} as const;
