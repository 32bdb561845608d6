import type { Usage } from '../failure.ts';
import type { ModelSettings, Rates, Tier } from './types.ts';

export type TokenCounts = Omit<Usage, 'model' | 'costMicros'>;

/** US dollars for a million tokens, which is also millionths of a dollar for one. */
export interface Price {
  input: number;
  output: number;
  cacheRead: number;
  cacheWrite: number;
}

export const noTokens: TokenCounts = {
  inputTokens: 0,
  outputTokens: 0,
  cacheReadTokens: 0,
  cacheWriteTokens: 0,
};

const anthropicRates: Record<string, Rates> = {
  'claude-sonnet-5-6': { input: 2, output: 10 },
  'claude-haiku-5-5': { input: 0.1, output: 0.5 },
};

/** Deliberately high, so that a model missing from the table cannot slip under the spending caps. */
const unlistedRates: Rates = { input: 10, output: 50 };

export type RemoteSettings = Exclude<ModelSettings, { provider: 'demo' }>;

export function modelOf(settings: RemoteSettings, tier: Tier): string {
  if (typeof tier === 'object') return tier.model;
  return tier === 'fast' ? settings.fastModel : settings.model;
}

/** Compatible servers differ in what their cache saves, so it is taken to save nothing. */
export function priceOf(settings: RemoteSettings, tier: Tier): Price {
  const { provider, rates: given } = typeof tier === 'object' ? tier : { ...settings, rates: undefined };
  if (provider === 'openai') {
    const { input, output } = given ?? (settings.provider === 'openai' ? settings.price : unlistedRates);
    return { input, output, cacheRead: input, cacheWrite: input };
  }
  const model = modelOf(settings, tier);
  const { input, output } =
    given ?? Object.entries(anthropicRates).find(([name]) => model.startsWith(name))?.[1] ?? unlistedRates;
  return { input, output, cacheRead: input / 10, cacheWrite: input * 1.25 };
}

export function addTokens(a: TokenCounts, b: TokenCounts): TokenCounts {
  return {
    inputTokens: a.inputTokens + b.inputTokens,
    outputTokens: a.outputTokens + b.outputTokens,
    cacheReadTokens: a.cacheReadTokens + b.cacheReadTokens,
    cacheWriteTokens: a.cacheWriteTokens + b.cacheWriteTokens,
  };
}

export function priceTokens(model: string, tokens: TokenCounts, price: Price): Usage {
  const cost =
    tokens.inputTokens * price.input +
    tokens.outputTokens * price.output +
    tokens.cacheReadTokens * price.cacheRead +
    tokens.cacheWriteTokens * price.cacheWrite;
  return { model, ...tokens, costMicros: Math.round(cost) };
}
