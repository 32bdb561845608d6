import type { ModelProvider, ModelSettings } from './types.ts';

/** Loads only the chosen implementation, so that an unused SDK never slows start-up. */
export async function createModelProvider(settings: ModelSettings): Promise<ModelProvider> {
  switch (settings.provider) {
    case 'anthropic':
      return (await import('./anthropic.ts')).createAnthropicProvider(settings);
    case 'openai':
      return (await import('./openai.ts')).createOpenAiProvider(settings);
    case 'demo':
      return (await import('./demo/index.ts')).createDemoProvider(settings.tokenDelayMs);
  }
}
