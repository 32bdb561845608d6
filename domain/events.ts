/** What a tab's live stream carries. An event says what changed; the listener reads it again. */
export type LiveEvent =
  | { type: 'connected' }
  | { type: 'wallet' }
  /** A session may have ended, or the account's standing changed. */
  | { type: 'account' }
  /** A policy has changed, or what the member has agreed to. */
  | { type: 'policies' }
  | { type: 'notification' }
  | { type: 'room' }
  | { type: 'generation'; id: string }
  | { type: 'bible'; id: string }
  | { type: 'import'; id: string }
  | { type: 'chat'; id: string };
