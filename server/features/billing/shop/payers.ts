import { and, eq, sql, type SQL } from 'drizzle-orm';
import { payers } from '#db/schema/billing/shop.ts';
import { lockUser, only } from '#db/sql.ts';
import type { Services, UserRequestContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import type { Card } from '#server/providers/payment/types.ts';
import { ask, openProvider, providerOf, providersFor } from './order.ts';

type Payer = Pick<typeof payers.$inferSelect, 'userId' | 'provider'>;

/** A customer and a card from the provider's test mode do not exist in its live one. */
function rowOf(services: Services, { userId, provider }: Payer): SQL | undefined {
  const gateway = providerOf(services, { provider });
  return and(
    eq(payers.userId, userId),
    eq(payers.provider, provider),
    gateway && sql`${payers.isTest} is distinct from ${!gateway.isTest}`,
  );
}

/** A new card is saved with the provider that takes won, as plans are priced in won. */
const payerOf = (ctx: UserRequestContext): Payer => ({
  userId: ctx.user.id,
  provider: openProvider(ctx).name,
});

export async function customerOf(services: Services, { userId, provider }: Payer): Promise<string> {
  const { db } = services;
  const payer = { userId, provider };
  const [known] = await db.select().from(payers).where(rowOf(services, payer));
  if (known) return known.customerId;
  const customerId = await ask(services, payer, (gateway) => gateway.createCustomer(userId));
  const customer = { customerId, isTest: providerOf(services, payer)?.isTest, card: null };
  await db
    .insert(payers)
    .values({ ...payer, ...customer })
    .onConflictDoUpdate({
      target: [payers.userId, payers.provider],
      set: customer,
      setWhere: sql`${payers.isTest} <> excluded.is_test`,
    });
  return only(await db.select().from(payers).where(rowOf(services, payer))).customerId;
}

export async function savedCardOf(services: Services, payer: Payer): Promise<Card | null> {
  const [row] = await services.db.select().from(payers).where(rowOf(services, payer));
  return row?.card ?? null;
}

export type SavedCard = Card & Pick<Payer, 'provider'>;

/** The first one renews the user's plan, so a card at Stripe goes on doing so until they register one at Toss. */
export async function savedCardsOf(services: Services, userId: string): Promise<SavedCard[]> {
  const cards: SavedCard[] = [];
  for (const { name: provider } of services.payments) {
    const card = await savedCardOf(services, { userId, provider });
    if (card) cards.push({ ...card, provider });
  }
  return cards;
}

/** A user has one saved card at each provider. The provider is then told to forget the one before it. */
export function setCard(services: Services, payer: Payer, card: Card | null): Promise<void> {
  const { db, tasks } = services;
  return db.transaction(async () => {
    await lockUser(db, payer.userId);
    const before = await savedCardOf(services, payer);
    if (before?.id === card?.id) return;
    await db.update(payers).set({ card }).where(rowOf(services, payer));
    if (before) tasks.run('forget-card', () => ask(services, payer, (gateway) => gateway.forgetCard(before)));
  });
}

export async function startCardSetup(ctx: UserRequestContext): Promise<{ clientSecret: string }> {
  const payer = payerOf(ctx);
  const customerId = await customerOf(ctx, payer);
  return { clientSecret: await ask(ctx, payer, (gateway) => gateway.startCardSetup(customerId)) };
}

export async function saveCard(ctx: UserRequestContext, reference: string): Promise<void> {
  const payer = payerOf(ctx);
  const customerId = await customerOf(ctx, payer);
  const card = await ask(ctx, payer, (gateway) => gateway.finishCardSetup(customerId, reference));
  if (!card) throw new AppError('shop.cardNotSaved');
  await setCard(ctx, payer, card);
}

/** At every provider, or a renewal would fall back on another card. */
export function removeCard(ctx: UserRequestContext): Promise<void> {
  const { userId } = payerOf(ctx);
  return ctx.db.transaction(async () => {
    for (const { name: provider } of providersFor(ctx)) await setCard(ctx, { userId, provider }, null);
  });
}
