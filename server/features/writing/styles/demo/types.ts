import type { WritingStyle } from '#domain/novels/styles.ts';

/** What the offline demo writes with, in one language. */
export interface Phrasebook {
  /** The end of a sentence of narration, which a style's ending replaces. */
  stop: RegExp;
  space: string;
  quotes: [open: string, close: string];
  /** Stand in for a missing cast. */
  names: [string, string];
  places: string[];
  things: string[];
  /** Templates of `{a}`, `{b}`, `{place}` and `{thing}`. */
  narration: string[];
  exchanges: [string, string][];
  recall: string;
  closing: string;
  voices: Record<WritingStyle, { endings: string[]; asides: string[] }>;
}
