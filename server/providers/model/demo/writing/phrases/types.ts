import type { WritingStyle } from '#domain/novels/styles.ts';
import type { WorldSection } from '#domain/writing/vocabulary.ts';

export type Setting = 'magic' | 'martial' | 'future' | 'present';
type Tie = [label: string, description: string];

/** What the offline model plans with, in one language. Choices are separated by `|`. */
interface PlanPhrases {
  /** What goes between two sentences. */
  space: string;
  settings: Record<Setting, Record<'place' | 'group' | 'secret' | 'job', string>>;
  /** A suggested character's part in the story, with `{group}`, `{place}` and `{secret}`. */
  parts: string[];
  /** With `{from}` and `{to}`. */
  mutual: Tie[];
  oneWay: Tie[];
  /** Only for two adults, in a love story. */
  romance: Tie;
  /** With the setting's words, `{lead}` and `{other}`. */
  world: Record<WorldSection, string[]>;
  /** The lead and the other, while the cast is empty. */
  someone: [string, string];
  /** With `{wish}`. */
  wish: string;
}

/** What the offline model writes with, in one language. */
export interface Phrasebook extends PlanPhrases {
  /** The end of a sentence of narration, which a style's ending replaces. */
  stop: RegExp;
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
