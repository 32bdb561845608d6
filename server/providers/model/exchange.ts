import { setTimeout as sleep } from 'node:timers/promises';
import { estimateTokens } from '#domain/tokens.ts';
import { ProviderFailure, type Usage } from '../failure.ts';
import { estimatePromptTokens } from './prompt.ts';
import { PassingFailure, type Call, type Transport } from './transport.ts';
import type { ModelDeadlines, TextResult } from './types.ts';
import { addTokens, noTokens, priceTokens, type Price, type TokenCounts } from './usage.ts';

type Answer = Omit<TextResult, 'usage'>;

const backoffMs = [400, 1200];
const longestWaitMs = 10_000;

/** One call to a model, over however many requests it takes: they share a deadline and a bill. */
export class Exchange {
  private spent = noTokens;
  private hasText = false;
  private readonly deadline: AbortSignal;

  constructor(
    private readonly transport: Transport,
    private readonly model: string,
    private readonly price: Price,
    private readonly deadlines: ModelDeadlines,
  ) {
    this.deadline = AbortSignal.timeout(deadlines.totalMs);
  }

  get usage(): Usage {
    return priceTokens(this.model, this.spent, this.price);
  }

  /**
   * Retries only before the first token, so that a reader never sees a reply start twice. The text is empty only when
   * thinking used up the limit.
   */
  async ask(call: Call, onText?: (delta: string) => void): Promise<Answer> {
    for (let retries = 0; ; retries += 1) {
      try {
        return await this.attempt(call, onText);
      } catch (error) {
        if (!(error instanceof ProviderFailure)) throw error;
        const waitMs = this.waitBeforeRetry(error, retries);
        if (waitMs === undefined) throw new ProviderFailure(error.kind, error.message, this.usage);
        // The next attempt reports an abort or a missed deadline.
        const signal = AbortSignal.any([call.signal, this.deadline]);
        await sleep(waitMs, undefined, { signal }).catch(() => undefined);
      }
    }
  }

  private waitBeforeRetry(failure: ProviderFailure, retries: number): number | undefined {
    const backoff = backoffMs[retries];
    if (!(failure instanceof PassingFailure) || this.hasText || backoff === undefined) return undefined;
    const waitMs = failure.retryAfterMs ?? backoff;
    return waitMs <= longestWaitMs ? waitMs : undefined;
  }

  private stopped(call: Call): ProviderFailure {
    return call.signal.aborted
      ? new ProviderFailure('aborted', 'The call was cancelled.')
      : new ProviderFailure('timeout', 'The model did not answer in time.');
  }

  private async attempt(call: Call, onText?: (delta: string) => void): Promise<Answer> {
    const idle = new AbortController();
    const signal = AbortSignal.any([call.signal, this.deadline, idle.signal]);
    if (signal.aborted) throw this.stopped(call);

    const idleTimer = setTimeout(() => idle.abort(), this.deadlines.idleMs);
    const reported: Partial<TokenCounts> = {};
    let accepted = false;
    let text = '';
    this.hasText = false;
    try {
      const stop = await this.transport(
        { ...call, signal },
        {
          alive: () => {
            accepted = true;
            idleTimer.refresh();
          },
          text: (delta) => {
            if (!delta || signal.aborted) return;
            this.hasText = true;
            text += delta;
            onText?.(delta);
          },
          tokens: (counts) => Object.assign(reported, counts),
        },
      );
      signal.throwIfAborted();
      if (!stop) throw new PassingFailure('interrupted', 'The stream ended early.');
      if (stop === 'refused') throw new ProviderFailure('refused', 'The model declined the request.');
      if (stop === 'invalid' || (stop === 'complete' && !text.trim()))
        throw new ProviderFailure('invalid', 'The model gave no usable answer.');
      return { text, cutShort: stop === 'cutShort' };
    } catch (error) {
      if (signal.aborted) throw this.stopped(call);
      if (error instanceof ProviderFailure) throw error;
      throw accepted
        ? new PassingFailure('interrupted', 'The stream broke off.')
        : new PassingFailure('unavailable', 'The provider could not be reached.');
    } finally {
      clearTimeout(idleTimer);
      // A request that we hung up on may still be billed; one that was turned away is not.
      if (accepted || signal.aborted) this.bill(call, reported, text);
      // An SDK leaves its listener on the signal, which Node then keeps until it fires.
      idle.abort('over');
    }
  }

  private bill(call: Call, reported: Partial<TokenCounts>, text: string): void {
    this.spent = addTokens(this.spent, {
      ...noTokens,
      inputTokens: estimatePromptTokens(call.prompt),
      outputTokens: estimateTokens(text),
      ...reported,
    });
  }
}
