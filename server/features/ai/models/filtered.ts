import { ReplyFilter, type Shape } from '#domain/chat/replies/filter.ts';
import { ProviderFailure } from '#server/providers/failure.ts';
import type { TextPurpose } from '#server/providers/model/purposes.ts';
import type { ModelProvider, TextRequest, TextResult } from '#server/providers/model/types.ts';

export interface ShapedRequest<For extends TextPurpose = TextPurpose> extends TextRequest<For> {
  shape: Shape;
  /** Ends the answer where it is. Unlike `signal`, it is no failure. */
  stop?: AbortSignal;
}

/** The tiers whose chat template opens the reasoning itself, as their last answer showed. */
const beginInReasoning = new WeakMap<ModelProvider, Set<string>>();

/** The only way that a feature gets a model's text. `onText` and the result have been through the reply filter. */
export async function streamFiltered(
  model: ModelProvider,
  { shape, stop, ...request }: ShapedRequest,
): Promise<TextResult> {
  const tiers = beginInReasoning.get(model) ?? new Set();
  beginInReasoning.set(model, tiers);
  const tier = typeof request.tier === 'string' ? request.tier : request.tier.model;
  const filter = new ReplyFilter(shape, tiers.has(tier));
  const enough = new AbortController();
  const ending = stop ? AbortSignal.any([enough.signal, stop]) : enough.signal;
  const show = (text: string): void => void (text && request.onText(text));

  const { usage, cutShort } = await model
    .stream({
      ...request,
      signal: AbortSignal.any([request.signal, ending]),
      onText(delta) {
        show(filter.push(delta));
        if (filter.isOver) enough.abort();
      },
    })
    .catch((error: unknown) => {
      if (!(error instanceof ProviderFailure && error.usage && ending.aborted) || request.signal.aborted)
        throw error;
      return { usage: error.usage, cutShort: false };
    });

  const { rest, ...answer } = filter.end(stop?.aborted ? 'stopped' : cutShort ? 'cut' : 'complete');
  if (filter.beganInReasoning) tiers.add(tier);
  else if (!ending.aborted) tiers.delete(tier);
  if (!answer.text && !stop?.aborted)
    throw new ProviderFailure('invalid', 'The model said nothing of its own.', usage);
  show(rest);
  return { ...answer, usage };
}
