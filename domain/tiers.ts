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

/** The weight of prompt that a length's price includes, and the free turns that it takes. */
const allowances: Record<ReplyLength, { weight: number; freeTurns: number }> = {
  short: { weight: 6000, freeTurns: 1 },
  medium: { weight: 9000, freeTurns: 2 },
  long: { weight: 13_000, freeTurns: 3 },
};
const weightPerStep = 2500;

/** `weight` is that of the chat's latest prompt, in tokens as they cost with no cache. */
export function replyOrder(length: ReplyLength, weight: number): ReplyOrder {
  return { length, steps: Math.max(0, Math.ceil((weight - allowances[length].weight) / weightPerStep)) };
}

export function replyPrice(prices: TierPrices, { length, steps }: ReplyOrder): number {
  return prices[length] + steps * prices.step;
}

export function freeTurnsFor({ length, steps }: ReplyOrder): number {
  return allowances[length].freeTurns + Math.ceil(steps / 2);
}
