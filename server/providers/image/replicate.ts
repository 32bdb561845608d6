import type { Prediction } from 'replicate';
import { ProviderFailure } from '../failure.ts';
import { recode } from './codec.ts';
import { download, outputUrl } from './download.ts';
import { InputFiles } from './input-files.ts';
import { Predictions } from './predictions.ts';
import type { ImageProvider, ImageRequest, ImageResult, ImageSettings } from './types.ts';
import { dearestMicros, estimateImageCost, imageUsage } from './usage.ts';

type Settings = Extract<ImageSettings, { provider: 'replicate' }>;

const defaultBaseUrl = 'https://api.replicate.com/v1';
const maxReferences = 8;
const refusal = /NSFW|flagged as sensitive|E005/i;

async function toInput(request: ImageRequest, files: InputFiles): Promise<object> {
  const common = { prompt: request.prompt, output_format: 'png', safety_tolerance: 2 };
  switch (request.kind) {
    case 'generate':
      return {
        ...common,
        aspect_ratio: request.shape === 'portrait' ? '4:5' : '16:9',
        input_images: await Promise.all(
          request.references.slice(0, maxReferences).map((image) => files.add(image)),
        ),
      };
    case 'edit':
      return { ...common, aspect_ratio: 'match_input_image', input_image: await files.add(request.image) };
    case 'fill':
      return { ...common, image: await files.add(request.image), mask: await files.add(request.mask, 'png') };
  }
}

function predictionFailure({ status, error }: Prediction): ProviderFailure {
  if (status !== 'failed')
    return new ProviderFailure('interrupted', 'The prediction was stopped before it finished.');
  return refusal.test(String(error))
    ? new ProviderFailure('refused', 'The image model declined the request.')
    : new ProviderFailure('unavailable', 'The prediction failed.');
}

function explain(error: unknown, cancelled: AbortSignal, deadline: AbortSignal): ProviderFailure {
  if (cancelled.aborted) return new ProviderFailure('aborted', 'The call was cancelled.');
  if (deadline.aborted) return new ProviderFailure('timeout', 'The picture was not ready in time.');
  if (error instanceof ProviderFailure) return error;
  return new ProviderFailure('unavailable', 'The provider could not be reached.');
}

/** Looks the three models up, which costs nothing. */
export async function checkReplicate({
  apiToken,
  baseUrl = defaultBaseUrl,
  models,
}: Settings): Promise<void> {
  const predictions = new Predictions(apiToken, baseUrl);
  for (const model of Object.values(models)) await predictions.findModel(model);
}

export function createReplicateProvider(settings: Settings): ImageProvider {
  const baseUrl = settings.baseUrl ?? defaultBaseUrl;
  const predictions = new Predictions(settings.apiToken, baseUrl);

  return {
    name: 'replicate',
    dearestMicros,

    async draw(request: ImageRequest): Promise<ImageResult> {
      const model = settings.models[request.kind];
      const deadline = AbortSignal.timeout(settings.deadlineMs);
      const signal = AbortSignal.any([request.signal, deadline]);
      const files = new InputFiles(predictions, signal);
      let usage = imageUsage(model, 0);
      try {
        const input = await toInput(request, files);
        signal.throwIfAborted();
        const created = await predictions.create(model, input, request.signal, deadline);
        usage = imageUsage(model, estimateImageCost(request));
        const prediction = await predictions.settle(created, signal);
        if (prediction.status !== 'succeeded') throw predictionFailure(prediction);
        const file = await download(outputUrl(prediction.output, baseUrl), signal);
        return { image: await recode(file, 'png'), usage };
      } catch (error) {
        const { kind, message } = explain(error, request.signal, deadline);
        throw new ProviderFailure(kind, message, usage);
      } finally {
        await files.remove();
      }
    },
  };
}
