import { eq, ne } from 'drizzle-orm';
import { z } from 'zod';
import { modelTiers } from '#db/schema/billing/tiers.ts';
import { prices } from '#db/schema/billing/wallet.ts';
import { lock, only } from '#db/sql.ts';
import { id as newId, line } from '#domain/schemas.ts';
import { basicTierId, modelProviders, premiumTierId, tierLimits } from '#domain/tiers.ts';
import { recordAdminAction } from '#server/features/base/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { providerFor } from '#server/providers/model/index.ts';
import { listTiers } from '../tiers/list.ts';
import { amount, listing, wordingOf } from './inputs.ts';

const builtInIds = [basicTierId, premiumTierId] as const;
const rate = z.number().min(0).max(1000).nullable().default(null);

export const tierId = z.object({ id: z.union([z.enum(builtInIds), newId]) });

export const tierInput = tierId.extend({
  name: wordingOf(1, tierLimits.name),
  /** Null, for Basic and Premium, follows the settings. */
  provider: z.enum(modelProviders).nullable(),
  model: line({ max: tierLimits.model }),
  /** What the model costs, in US dollars for a million tokens. Null leaves it to the provider's settings. */
  inputRate: rate,
  outputRate: rate,
  short: amount,
  medium: amount,
  long: amount,
  step: amount,
  isActive: listing.isActive,
  displayOrder: listing.displayOrder,
});
type TierInput = z.output<typeof tierInput>;

export const tierRow = tierInput.extend({ isBuiltIn: z.boolean(), isOffered: z.boolean() });

const isBuiltIn = (id: string): boolean => builtInIds.some((builtIn) => builtIn === id);

export async function listTierRows(ctx: UserContext): Promise<z.input<typeof tierRow>[]> {
  return (await listTiers(ctx)).map(({ prices: amounts, rates, model, ...tier }) => ({
    ...tier,
    ...amounts,
    model: model ?? '',
    inputRate: rates?.input ?? null,
    outputRate: rates?.output ?? null,
    isBuiltIn: isBuiltIn(tier.id),
  }));
}

function assertSound(ctx: UserContext, tier: TierInput): void {
  const { id, provider, model, inputRate, outputRate, isActive } = tier;
  if (!provider && (!isBuiltIn(id) || model || inputRate !== null || outputRate !== null))
    throw new AppError('billingAdmin.tierProvider', { field: 'provider' });
  if (provider && !model) throw new AppError('billingAdmin.tierModel', { field: 'model' });
  if (provider && isActive && !providerFor(ctx, { provider, model }))
    throw new AppError('billingAdmin.providerNotSetUp', { field: 'provider' });
  if ((inputRate === null) !== (outputRate === null))
    throw new AppError('billingAdmin.bothRates', { field: inputRate === null ? 'inputRate' : 'outputRate' });
  if (id === basicTierId && !isActive) throw new AppError('billingAdmin.basicStays');
}

/** Premium's short reply is the `chat-turn` price, whichever page changes it. */
async function setTurnAmount({ db }: UserContext, short: number): Promise<void> {
  const row = only(
    await db.update(prices).set({ amount: short }).where(eq(prices.entryPoint, 'chat-turn')).returning(),
  );
  if (short === 0 && row.otherAmount > 0) throw new AppError('billingAdmin.otherAlone', { field: 'short' });
}

/** Adds the tier if its id is new. */
export function saveTier(ctx: UserContext, tier: TierInput): Promise<void> {
  const { db } = ctx;
  assertSound(ctx, tier);
  const { id, model, inputRate: input, outputRate: output, short, ...rest } = tier;
  const values = {
    ...rest,
    model: model || null,
    rates: input === null || output === null ? null : { input, output },
    short: id === premiumTierId ? null : short,
  };
  return db.transaction(async () => {
    await lock(db, 'model-tiers');
    if ((await db.$count(modelTiers, ne(modelTiers.id, id))) >= tierLimits.tiers)
      throw new AppError('billingAdmin.tooManyTiers', { params: { max: tierLimits.tiers } });
    if (id === premiumTierId) await setTurnAmount(ctx, short);
    await db
      .insert(modelTiers)
      .values({ id, ...values })
      .onConflictDoUpdate({ target: modelTiers.id, set: values });
    await recordAdminAction(ctx, 'tier.update', id, { ...values, short });
  });
}

/** The chats that chose it go on with Basic. */
export function removeTier(ctx: UserContext, id: string): Promise<void> {
  if (isBuiltIn(id)) throw new AppError('billingAdmin.builtInTier');
  return ctx.db.transaction(async () => {
    const [removed] = await ctx.db.delete(modelTiers).where(eq(modelTiers.id, id)).returning();
    if (removed) await recordAdminAction(ctx, 'tier.remove', id, { name: removed.name });
  });
}
