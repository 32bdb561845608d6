import { eq } from 'drizzle-orm';
import { prepared } from '#db/prepared.ts';
import { modelTiers } from '#db/schema/billing/tiers.ts';
import { prices } from '#db/schema/billing/wallet.ts';
import { basicTierId, type TierPrices } from '#domain/tiers.ts';
import type { Services } from '#server/platform/context.ts';
import { providerFor } from '#server/providers/model/index.ts';
import type { Tier } from '#server/providers/model/types.ts';

export interface ModelTier extends Omit<typeof modelTiers.$inferSelect, keyof TierPrices> {
  prices: TierPrices;
  /** What a model call names. */
  writer: Tier;
  /** It is switched on, and its provider is set up. */
  isOffered: boolean;
}

const readTiers = prepared((db) =>
  db
    .select({ tier: modelTiers, turnAmount: prices.amount })
    .from(modelTiers)
    .innerJoin(prices, eq(prices.entryPoint, 'chat-turn'))
    .orderBy(modelTiers.displayOrder, modelTiers.id),
);

/** Basic is always offered: with its own provider gone, it goes back to the fast model. */
export async function listTiers(services: Services): Promise<ModelTier[]> {
  return (await readTiers(services.db, {})).map(
    ({ tier: { short, medium, long, step, ...tier }, turnAmount }) => {
      const { id, provider, model, rates } = tier;
      const isBasic = id === basicTierId;
      const named = provider && model ? { provider, model, rates: rates ?? undefined } : undefined;
      const isSetUp = !named || providerFor(services, named) !== undefined;
      return {
        ...tier,
        prices: { short: short ?? turnAmount, medium, long, step },
        writer: isBasic ? (isSetUp && named) || 'fast' : (named ?? 'main'),
        isOffered: isBasic || (tier.isActive && isSetUp),
      };
    },
  );
}
