import type { ImageProvider, ImageSettings, Look } from './types.ts';

/** Loads only the chosen implementation, so that an unused SDK never slows start-up. */
export async function createImageProvider(settings: ImageSettings): Promise<ImageProvider> {
  return settings.provider === 'replicate'
    ? (await import('./replicate.ts')).createReplicateProvider(settings)
    : (await import('./demo/index.ts')).demoImageProvider;
}

/** A PNG put together from shapes, with no model and at no cost. */
export async function sketchPortrait(look: Look): Promise<Buffer> {
  const { default: sharp } = await import('sharp');
  const { composePortrait } = await import('./sketch/compose.ts');
  return sharp(composePortrait(look)).png({ compressionLevel: 3 }).toBuffer();
}
