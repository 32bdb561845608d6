/** For what is typed into the card editor. An imported card is bounded by its file's limits instead. */
export const cardEditLimits = {
  nickname: { max: 100 },
  text: { max: 50_000 },
  greetings: 1000,
  keys: { items: 200, item: { max: 200 } },
  entries: 5000,
  entriesPerPage: 30,
  staged: 30,
  /** What lore may take of one prompt. */
  loreTokens: 2000,
} as const;

export const cardTextFields = [
  'scenario',
  'mes_example',
  'system_prompt',
  'post_history_instructions',
  'depth_prompt',
  'creator_notes',
] as const;

/** How many of an entry's secondary keys must match, in the order of `selectiveLogic`. */
export const keyLogics = ['any', 'notAll', 'none', 'all'] as const;
export type KeyLogic = (typeof keyLogics)[number];
