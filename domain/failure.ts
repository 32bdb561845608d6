import type { Quote } from './money.ts';

/** Some of a person's words, or one of their choices, that a change would remove. */
export interface Removal {
  field: string;
  label: string;
  text: string;
}

export interface Removals {
  items: Removal[];
  /** Sent back with the same call, it agrees to exactly these. */
  consent: string;
}

/** Why a procedure failed, in the caller's language. Scripts find it at `error.data.failure`. */
export interface Failure {
  /** Stable, such as `wallet.insufficient`. */
  code: string;
  message: string;
  status: number;
  /** A message for each input at fault, by its dotted path. */
  fields: Record<string, string>;
  /** The price to confirm, or the one that the balance does not cover. */
  quote?: Quote;
  /** The page on which it can be put right. */
  url?: string;
  /** The words that a safety rule refused. */
  phrase?: string;
  /** A crisis line to show, when the refused message suggested self-harm. */
  helpLine?: string;
  /** What the caller must agree to lose first. */
  removals?: Removals;
  /** What the fields of a stale form hold by now. */
  current?: Record<string, string>;
}
