import { aiLimits } from '#domain/novels/ai-writing.ts';
import type { Usage } from '../failure.ts';
import { noTokens } from '../model/usage.ts';
import type { ImageRequest } from './types.ts';

/** Replicate reports no cost, so these are estimates for the default models, in millionths of a US dollar. */
const imageMicros: Record<ImageRequest['kind'], number> = { generate: 30_000, edit: 40_000, fill: 50_000 };
const referenceMicros = 15_000;

/** An illustration with a full cast. */
export const dearestMicros = imageMicros.generate + aiLimits.illustrationCast * referenceMicros;

export function estimateImageCost(request: ImageRequest): number {
  return (
    imageMicros[request.kind] +
    (request.kind === 'generate' ? request.references.length * referenceMicros : 0)
  );
}

export function imageUsage(model: string, costMicros: number): Usage {
  return { ...noTokens, model, costMicros };
}
