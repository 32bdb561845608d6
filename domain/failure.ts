import type { Quote } from './money.ts';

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
  /** A crisis line to show, when the refused message suggested self-harm. */
  helpLine?: string;
}
