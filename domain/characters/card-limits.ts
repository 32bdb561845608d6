/** For what is typed into the card editor. An imported card is bounded by its file's limits instead. */
export const cardEditLimits = {
  nickname: { max: 100 },
  text: { max: 50_000 },
  greetings: 1000,
  keys: { items: 200, item: { max: 200 } },
  entries: 5000,
  entriesPerPage: 30,
  staged: 30,
} as const;

export const cardTextFields = [
  'scenario',
  'mes_example',
  'system_prompt',
  'post_history_instructions',
  'creator_notes',
] as const;
