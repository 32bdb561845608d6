/** `cut` is the length limit, and `stopped` the user's button. */
export type Ending = 'complete' | 'cut' | 'stopped';

/** Decides what of a model's text is shown. Its `text` only ever grows. */
export interface Shaper {
  text: string;
  /** It wants no more: the model has begun someone else's part, or has run into a loop or past its length. */
  ended: 'overstepped' | 'overran' | undefined;
  push(character: string): void;
  end(ending: Ending): void;
}

/** The text up to its last full stop. */
export function wholeSentences(text: string): string {
  return /^.*[.!?。！？\n]["”’」』]*/su.exec(text)?.[0] ?? '';
}
