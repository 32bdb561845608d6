import type { ImageProvider, ImageSettings } from './types.ts';

/** Loads only the chosen implementation, so that an unused SDK never slows start-up. */
export async function createImageProvider(settings: ImageSettings): Promise<ImageProvider> {
  return settings.provider === 'replicate'
    ? (await import('./replicate.ts')).createReplicateProvider(settings)
    : (await import('./demo/index.ts')).demoImageProvider;
}
