import type { Usage } from '../failure.ts';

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

const anthropicPrices: Record<string, Price> = {
  'claude-sonnet-5-6': { input: 2, output: 10, cacheRead: 0.2, cacheWrite: 2.5 },
  'claude-haiku-5-5': { input: 0.1, output: 0.5, cacheRead: 0.01, cacheWrite: 0.125 },
};

/** Deliberately high, so that a model missing from the table cannot slip under the spending caps. */
const unlistedPrice: Price = { input: 10, output: 50, cacheRead: 1, cacheWrite: 12.5 };

export function anthropicPrice(model: string): Price {
  return Object.entries(anthropicPrices).find(([name]) => model.startsWith(name))?.[1] ?? unlistedPrice;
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
