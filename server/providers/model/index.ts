import type { ModelProvider, ModelSettings, Tier } from './types.ts';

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

export interface Models {
  /** Has the main and the fast model. */
  model: ModelProvider;
  /** An OpenAI-compatible server beside Anthropic, for the tiers that name it. */
  secondModel?: ModelProvider;
}

/** Undefined where the tier's provider is not set up. The demo stands in for them all. */
export function providerFor({ model, secondModel }: Models, tier: Tier): ModelProvider | undefined {
  if (typeof tier === 'string' || model.name === 'demo') return model;
  return [model, secondModel].find((provider) => provider?.name === tier.provider);
}
