// Prices what was measured, at this site's prices and rates. Every figure is in won.
import { z } from 'zod';
import { wordingIn } from '#domain/billing/pricing.ts';
import type { Locale } from '#domain/locale.ts';
import { isCurrency, otherCurrency, planTiers, wonPer } from '#domain/money.ts';
import { episodePrice } from '#domain/novels/limits.ts';
import { basicTierId } from '#domain/tiers.ts';
import { standardRewards } from '#server/features/accounts/index.ts';
import { freeCallsPerDay, microsPerDollar, readCaps } from '#server/features/ai/index.ts';
import {
  listPlans,
  listPrices,
  listTiers,
  type Granted,
  type ModelTier,
} from '#server/features/billing/index.ts';
import { royaltyRates } from '#server/features/earnings/index.ts';
import type { Config } from '#server/platform/config.ts';
import type { Services } from '#server/platform/context.ts';
import { readSetting } from '#server/platform/site-settings.ts';
import type { Tier } from '#server/providers/model/types.ts';
import { noTokens, priceOf, priceTokens, type TokenCounts } from '#server/providers/model/usage.ts';
import { actionCase, type Case, type Measured, type Tally } from './measured.ts';

/** VAT is included in a price, and the card fee is a share of all of it. */
const deductions = { vatPercent: 10, cardFeePercent: 4 };
const daysInMonth = 31;

const margin = z.object({ price: z.number(), cost: z.number(), left: z.number() });
type Margin = z.output<typeof margin>;
const sizes = { typical: margin, largest: margin, loses: z.boolean() };

export const margins = z.object({
  /** A chat's figures are for one reply. */
  actions: z.array(actionCase.extend({ tier: z.string().optional(), ...sizes })),
  /** A month of every free turn: in a typical short chat, and in whichever chat costs most for each. */
  plans: z.array(z.object({ plan: z.enum(planTiers), ...sizes })),
  /** The most that a member who pays nothing can cost. */
  freeMember: z.object({ turns: z.number(), perDay: z.number(), once: z.number() }),
  terms: z.object({ vatPercent: z.number(), cardFeePercent: z.number(), wonPerUsd: z.number() }),
});
export type Margins = z.output<typeof margins>;

/** All that an admin can change, and that bears on a margin. */
export interface Books {
  prices: Awaited<ReturnType<typeof listPrices>>;
  plans: Awaited<ReturnType<typeof listPlans>>;
  tiers: ModelTier[];
  rewards: { daily: Granted[]; once: Granted[] };
  royalties: Record<NonNullable<Case['royalty']>, number>;
  userCapUsd: number;
}

export async function readBooks(services: Services): Promise<Books> {
  const plans = await listPlans(services);
  const reward = (kind: keyof typeof standardRewards): Promise<Granted[]> =>
    readSetting(services, standardRewards[kind]);
  return {
    plans,
    prices: await listPrices(services),
    tiers: (await listTiers(services)).filter(({ isOffered }) => isOffered),
    rewards: {
      daily: await reward('daily'),
      once: [...(await reward('sign-up')), ...(await reward('phone'))],
    },
    royalties: {
      ...(await readSetting(services, royaltyRates)),
      seller: Math.max(...plans.map((plan) => plan.authorSharePercent)),
    },
    userCapUsd: (await readCaps(services)).user,
  };
}

function costOf({ costing, secondModel }: Config, tally: Tally, replyWriter: Tier = 'main'): number {
  function micros(tier: Tier, tokens: TokenCounts = noTokens): number {
    const isSecond = typeof tier === 'object' && tier.provider === secondModel?.provider;
    return priceTokens('', tokens, priceOf(isSecond ? secondModel : costing.model, tier)).costMicros;
  }
  const text = micros(replyWriter, tally.reply) + micros('main', tally.main) + micros('fast', tally.fast);
  return ((text + (tally.pictureMicros ?? 0)) / microsPerDollar) * costing.wonPerUsd;
}

function marginOf(price: number, cost: number, royalty = 0): Margin {
  const kept = 100 / (100 + deductions.vatPercent) - (deductions.cardFeePercent + royalty) / 100;
  return { price, cost, left: price * kept - cost };
}

function both(typical: Margin, largest: Margin): { typical: Margin; largest: Margin; loses: boolean } {
  return { typical, largest, loses: Math.min(typical.left, largest.left) < 0 };
}

function actionsOf(config: Config, books: Books, { rows }: Measured, locale: Locale): Margins['actions'] {
  function priced(
    { typical, largest, ...action }: Measured['rows'][number],
    tier?: ModelTier,
  ): Margins['actions'][number] {
    // An episode or a tip has no row, and earns least at the lowest amount, which is the same for both.
    const { currency, amount, otherAmount } = books.prices.find(
      ({ entryPoint }) => entryPoint === action.entryPoint,
    ) ?? { currency: 'cash' as const, amount: episodePrice.min, otherAmount: 0 };
    const wonEach = wonPer[currency] + (amount && (otherAmount / amount) * wonPer[otherCurrency[currency]]);
    const of = (tally: Tally): Margin => {
      const { units, steps = 0 } = tally;
      const due = tier
        ? tier.prices[action.length ?? 'short'] + (steps / units) * tier.prices.step
        : amount * units;
      const cost = costOf(config, tally, tier?.writer) / (tier ? units : 1);
      return marginOf(due * wonEach, cost, action.royalty && books.royalties[action.royalty]);
    };
    return { ...action, tier: tier && wordingIn(tier.name, locale), ...both(of(typical), of(largest)) };
  }
  const turns = rows.filter(({ chat }) => chat);
  return [
    ...books.tiers.flatMap((tier) => turns.map((row) => priced(row, tier))),
    ...rows.filter(({ chat }) => !chat).map((row) => priced(row)),
  ];
}

/** Currency is spent on whatever costs us most for its price, and a ticket on its largest input. */
function costOfGifts(items: Granted[], books: Books, actions: Margins['actions']): number {
  const all = actions.flatMap(({ typical, largest }) => [typical, largest]).filter(({ price }) => price > 0);
  const dearest = Math.max(0, ...all.map(({ cost, price }) => cost / price));
  return items.reduce((sum, { asset, amount }) => {
    if (isCurrency(asset)) return sum + amount * wonPer[asset] * dearest;
    const covered = books.prices.filter(({ ticket }) => ticket === asset).map(({ entryPoint }) => entryPoint);
    const costs = actions
      .filter(({ entryPoint }) => covered.includes(entryPoint))
      .map(({ largest }) => largest.cost);
    return sum + amount * Math.max(0, ...costs);
  }, 0);
}

export function marginsOf(config: Config, books: Books, measured: Measured, locale: Locale): Margins {
  const actions = actionsOf(config, books, measured, locale);
  const basic = books.tiers.find(({ id }) => id === basicTierId)?.writer;
  const freeTurnCosts = measured.rows
    .flatMap(({ typical, largest }) => [typical, largest])
    .flatMap((tally) => (tally.freeTurns ? [costOf(config, tally, basic) / tally.freeTurns] : []));
  const [usual = 0, dearest] = [freeTurnCosts[0], Math.max(...freeTurnCosts)];

  const { wonPerUsd } = config.costing;
  const turns = dearest * (books.plans.find(({ tier }) => tier === 'free')?.freeTurns ?? 0);
  const calls = freeCallsPerDay * costOf(config, measured.free.call) + costOf(config, measured.free.reruns);
  const perDay = turns + calls + costOfGifts(books.rewards.daily, books, actions);
  return {
    actions,
    plans: books.plans
      .filter(({ tier }) => tier !== 'free')
      .map(({ tier, monthlyWon, freeTurns }) => {
        const month = (turn: number): Margin => marginOf(monthlyWon, daysInMonth * freeTurns * turn);
        return { plan: tier, ...both(month(usual), month(dearest)) };
      }),
    freeMember: {
      turns,
      perDay: Math.min(perDay, books.userCapUsd * wonPerUsd),
      once: costOfGifts(books.rewards.once, books, actions),
    },
    terms: { ...deductions, wonPerUsd },
  };
}
