import { ProviderFailure, type FailureKind } from '../failure.ts';
import type { Prompt, TextRequest } from './types.ts';
import type { TokenCounts } from './usage.ts';

export interface Call extends Pick<TextRequest, 'maxTokens' | 'effort' | 'signal'> {
  model: string;
  prompt: Prompt;
  jsonSchema?: Record<string, unknown>;
}

export interface Listener {
  /** The provider accepted the request, or sent something more. */
  alive(): void;
  text(delta: string): void;
  /** The provider's own totals so far. */
  tokens(counts: Partial<TokenCounts>): void;
}

export type Stop = 'complete' | 'cutShort' | 'refused' | 'invalid';

/** Makes one request in a provider's protocol. Resolves to undefined if the stream ended without saying why. */
export type Transport = (call: Call, listener: Listener) => Promise<Stop | undefined>;

/** A failure that may pass if the request is sent again. */
export class PassingFailure extends ProviderFailure {
  constructor(
    kind: FailureKind,
    message: string,
    readonly status?: number,
    readonly retryAfterMs?: number,
  ) {
    super(kind, message);
  }
}

/** Names the status alone, because an error body can quote the prompt or the key. */
export function statusFailure(status: number, headers?: Headers): ProviderFailure {
  const message = `The provider answered HTTP ${status}.`;
  const seconds = Number.parseFloat(headers?.get('retry-after') ?? '');
  const retryAfterMs = seconds >= 0 ? seconds * 1000 : undefined;
  if ([429, 503, 529].includes(status)) return new PassingFailure('busy', message, status, retryAfterMs);
  if (status >= 500 || status === 408)
    return new PassingFailure('unavailable', message, status, retryAfterMs);
  return new ProviderFailure('unavailable', message);
}
