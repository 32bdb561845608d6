/** A `novel` chat is a group of a novel's cast, at one of its episodes. */
export const chatKinds = ['character', 'group', 'novel'] as const;

/** `advanced` has narration and the story's status; `simple` has speech alone. */
export const groupModes = ['advanced', 'simple'] as const;
export type GroupMode = (typeof groupModes)[number];

export const messageKinds = [
  'normal',
  /** The stored greeting that opens a chat. */
  'greeting',
  'regreeting',
  /** Names the fields of the character that were edited. Nobody said it. */
  'change',
  /** The character's word on a change. */
  'followUp',
  'tarot',
  /** A reply that the safety check took away. */
  'withheld',
] as const;

export const exportFormats = ['txt', 'json', 'jsonl'] as const;
