import type { Db } from '#db/connection.ts';
import type { Config } from '#server/platform/config.ts';

/** The part of `Services` that recall needs. */
export interface RecallServices {
  db: Db;
  config: Pick<Config, 'timeZone'>;
}

export interface RecallItem {
  id: string;
  /** The order within the scope. Gaps are fine. */
  position: number;
  /** The name that a question would use, or '' for narration. */
  speaker: string;
  at: Date;
  text: string;
}

/** Both ends are included, and a missing end is open. */
export interface PositionRange {
  from?: number;
  to?: number;
}

/** Something that was written about items, such as a fact that a model noted. It often has the words that they lack. */
export interface Note {
  scope: string;
  positions: number[];
  text: string;
}

export interface RecallRequest {
  /** Whole scopes by id, or only some of a scope's positions. The caller has checked the right to read them. */
  scopes: (string | { id: string; ranges: PositionRange[] })[];
  query: string;
  /** The turns just before the query, which say what "that" means. They count for less. */
  context?: string;
  /** The speaker whom "I" in the query means. */
  asker?: string;
  /** Finds notes that hold any of these runs of lower-case letters and digits. A note's words count as its items' own. */
  findNotes?: (fragments: string[]) => Promise<Note[]>;
  /** Leaves out this position and later ones, in every scope. */
  beforePosition?: number;
  limit: number;
  /** What "yesterday" is counted from. */
  now: Date;
}

export interface Recalled {
  scope: string;
  id: string;
  position: number;
  /** Above zero, and comparable within one answer only. */
  score: number;
}
