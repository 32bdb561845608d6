/** What a tab's live stream carries. An event says what changed; the listener reads it again. */
export type LiveEvent =
  | { type: 'connected' }
  | { type: 'wallet' }
  | { type: 'generation'; id: string }
  | { type: 'import'; id: string }
  | { type: 'chat'; id: string };
