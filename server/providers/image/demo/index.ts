import type { Sharp } from 'sharp';
import { ProviderFailure } from '../../failure.ts';
import type { ImageProvider, ImageRequest, ImageResult, Look } from '../types.ts';
import { imageUsage } from '../usage.ts';

/** Without a look, the prompt is the only description there is. */
function lookFromPrompt(prompt: string): Look {
  return {
    seed: prompt,
    gender: 'other',
    age: 25,
    hair: prompt,
    eyes: '',
    skin: '',
    clothes: '',
    features: prompt,
  };
}

// The drawing code is loaded with the first picture, not at start-up.
async function render(request: ImageRequest): Promise<Sharp> {
  const { default: sharp } = await import('sharp');
  if (request.kind === 'generate') {
    const { composePortrait, composeScene } = await import('../sketch/compose.ts');
    const { shape, looks, prompt } = request;
    return sharp(
      shape === 'portrait' && looks.length <= 1
        ? composePortrait(looks[0] ?? lookFromPrompt(prompt))
        : composeScene(looks, prompt, shape),
    );
  }
  const { changeMood, paintRegion } = await import('./retouch.ts');
  return request.kind === 'edit'
    ? changeMood(sharp(request.image), request.prompt)
    : paintRegion(sharp(request.image), sharp(request.mask), request.prompt);
}

export const demoImageProvider: ImageProvider = {
  name: 'demo',
  dearestMicros: 0,

  async draw(request: ImageRequest): Promise<ImageResult> {
    const usage = imageUsage('demo', 0);
    try {
      request.signal.throwIfAborted();
      const image = await (await render(request)).png({ compressionLevel: 3 }).toBuffer();
      request.signal.throwIfAborted();
      return { image, usage };
    } catch {
      throw request.signal.aborted
        ? new ProviderFailure('aborted', 'The call was cancelled.', usage)
        : new ProviderFailure('invalid', 'The picture could not be drawn.', usage);
    }
  },
};
