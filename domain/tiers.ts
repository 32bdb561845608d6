import type { ReplyLength } from './characters/vocabulary.ts';

export const modelProviders = ['anthropic', 'openai'] as const;
export type ModelProviderName = (typeof modelProviders)[number];

/** The two tiers that every site has. Basic writes the free turns, and Premium is what a chat uses after them. */
export const basicTierId = 'basic';
export const premiumTierId = 'premium';

export const tierLimits = { tiers: 10, name: 20, model: 200 } as const;

/** For one reply, in the currency of the `chat-turn` price. `step` is added for each step of a chat's size. */
export type TierPrices = Record<ReplyLength | 'step', number>;

/** What a reply's price depends on, besides its tier. */
export interface ReplyOrder {
  length: ReplyLength;
  steps: number;
}

/** The weight of prompt that each length's price includes. */
const includedWeight: Record<ReplyLength, number> = { short: 6000, medium: 10_000, long: 14_000 };
export const usualFreeTurns: Record<ReplyLength, number> = { short: 1, medium: 2, long: 3 };
const weightPerStep = 2000;

/** `weight` is that of the chat's latest prompt, in tokens as they cost with no cache. */
export function replyOrder(length: ReplyLength, weight: number): ReplyOrder {
  return { length, steps: Math.max(0, Math.ceil((weight - includedWeight[length]) / weightPerStep)) };
}

export function replyPrice(prices: TierPrices, { length, steps }: ReplyOrder): number {
  return prices[length] + steps * prices.step;
}

export function freeTurnsFor({ length, steps }: ReplyOrder): number {
  return usualFreeTurns[length] + steps;
}
