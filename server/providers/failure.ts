export type FailureKind =
  /** Rate-limited or overloaded. */
  | 'busy'
  /** The provider declined the content. */
  | 'refused'
  /** The answer was not what was asked for: bad JSON, the wrong shape, no picture. */
  | 'invalid'
  | 'timeout'
  /** The stream ended before the provider said that it was complete. */
  | 'interrupted'
  /** Our own abort signal fired. */
  | 'aborted'
  | 'unavailable';

export interface Usage {
  model: string;
  inputTokens: number;
  outputTokens: number;
  cacheReadTokens: number;
  cacheWriteTokens: number;
  /** Millionths of a US dollar. */
  costMicros: number;
}

/** The only error that a model or image provider throws. Its message never holds a prompt or a key. */
export class ProviderFailure extends Error {
  constructor(
    readonly kind: FailureKind,
    message: string,
    /** What the failed attempt still cost, as far as it is known. */
    readonly usage?: Usage,
  ) {
    super(message);
    this.name = 'ProviderFailure';
  }
}
