import { setTimeout as sleep } from 'node:timers/promises';
import Replicate, { type FileObject, type Prediction } from 'replicate';
import { ProviderFailure } from '../failure.ts';
import { PassingFailure, statusFailure } from '../model/transport.ts';

const createAttempts = 3;
const longestWaitMs = 15_000;
const createTimeoutMs = 30_000;
const cancelTimeoutMs = 3000;
const pollFailuresAllowed = 4;

/**
 * The SDK repeats a failed request six times without a pause, and each POST can be a paid prediction. Its repeats
 * share one `init` object, so they are all given the first outcome.
 */
function fetchOnce(): (input: Request | string, init?: RequestInit) => Promise<Response> {
  const outcomes = new WeakMap<RequestInit, Promise<Response>>();
  return (input, init = {}) => {
    const outcome =
      outcomes.get(init) ??
      fetch(input, init).then(async (response) => {
        if (response.ok) return response;
        await response.body?.cancel();
        throw statusFailure(response.status, response.headers);
      });
    outcomes.set(init, outcome);
    return outcome;
  };
}

export class Predictions {
  private readonly client: Replicate;

  constructor(auth: string, baseUrl: string) {
    this.client = new Replicate({ auth, baseUrl, fetch: fetchOnce() });
  }

  async findModel(model: string): Promise<void> {
    const [owner = '', name = ''] = model.split(/[/:]/);
    await this.client.models.get(owner, name, { signal: AbortSignal.timeout(createTimeoutMs) });
  }

  upload(file: File, signal: AbortSignal): Promise<FileObject> {
    return this.client.files.create(file, {}, { signal });
  }

  async removeFile(id: string): Promise<void> {
    await this.client.files.delete(id, { signal: AbortSignal.timeout(cancelTimeoutMs) });
  }

  /**
   * Tries again only when turned away as busy, which proves that nothing was started. A request in flight ignores
   * `cancelled`: without the id in its answer, the prediction could not be cancelled.
   */
  async create(
    model: string,
    input: object,
    cancelled: AbortSignal,
    deadline: AbortSignal,
  ): Promise<Prediction> {
    const [, version] = model.split(':');
    for (let attempt = 1; ; attempt += 1) {
      const unanswered = AbortSignal.timeout(createTimeoutMs);
      const signal = AbortSignal.any([deadline, unanswered]);
      try {
        return await this.client.predictions.create({
          ...(version ? { version } : { model }),
          input,
          signal,
        });
      } catch (error) {
        if (unanswered.aborted) throw new ProviderFailure('timeout', 'The provider did not answer in time.');
        if (!(error instanceof PassingFailure) || error.status !== 429) throw error;
        const waitMs = error.retryAfterMs ?? attempt * 1000;
        if (attempt === createAttempts || waitMs > longestWaitMs) throw error;
        await sleep(waitMs, undefined, { signal: AbortSignal.any([cancelled, deadline]) });
      }
    }
  }

  /** Polls until the prediction ends, and cancels it if we stop waiting first. */
  async settle(created: Prediction, signal: AbortSignal): Promise<Prediction> {
    let prediction = created;
    let failures = 0;
    try {
      for (
        let waitMs = 50;
        ['starting', 'processing'].includes(prediction.status);
        waitMs = Math.min(waitMs * 2, 1000)
      ) {
        await sleep(waitMs, undefined, { signal });
        try {
          prediction = await this.client.predictions.get(created.id, { signal });
          failures = 0;
        } catch (error) {
          failures += 1;
          if (failures > pollFailuresAllowed) throw error;
        }
      }
      return prediction;
    } catch (error) {
      // The first failure is the one to report.
      await this.client.predictions
        .cancel(created.id, { signal: AbortSignal.timeout(cancelTimeoutMs) })
        .catch(() => undefined);
      throw error;
    }
  }
}
