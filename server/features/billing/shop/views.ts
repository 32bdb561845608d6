import { and, eq, isNotNull } from 'drizzle-orm';
import { z } from 'zod';
import { orders } from '#db/schema/billing/shop.ts';
import { isMinor } from '#domain/base/safety.ts';
import { orderStates, providerNames, refundCauses, type ProviderName } from '#domain/billing/orders.ts';
import { payCurrencies } from '#domain/billing/pricing.ts';
import { product } from '#domain/billing/product.ts';
import { timestamp } from '#domain/schemas.ts';
import { ageOn } from '#domain/time.ts';
import type { UserContext, UserRequestContext } from '#server/platform/context.ts';
import { keyset, type Page } from '#server/platform/paging.ts';
import { ownOrder, providerFor, type Order } from './order.ts';
import { savedCardsOf } from './payers.ts';
import { refundObstacle, refundObstacles } from './refund.ts';

export const orderView = z.object({
  id: z.string(),
  state: z.enum(orderStates),
  product,
  provider: z.enum(providerNames),
  currency: z.enum(payCurrencies),
  listAmount: z.number(),
  discount: z.number(),
  waived: z.number(),
  amount: z.number(),
  invoiceNumber: z.string().nullable(),
  paidWith: z.string().nullable(),
  periodStart: timestamp.nullable(),
  periodEnd: timestamp.nullable(),
  refundCause: z.enum(refundCauses).nullable(),
  refundedAmount: z.number(),
  createdAt: timestamp,
  paidAt: timestamp.nullable(),
  refundedAt: timestamp.nullable(),
});

export const receipt = orderView.extend({ refundObstacle: z.enum(refundObstacles).nullable() });

const provider = z.enum(providerNames);
const savedCard = z.object({ id: z.string(), label: z.string(), provider });

/** How this user can pay. */
export const till = z.object({
  /** Who takes won, and saves new cards. */
  provider: provider.nullable(),
  /** Stripe's. */
  publishableKey: z.string().nullable(),
  tossClientKey: z.string().nullable(),
  email: z.string(),
  /** The one that renews a plan. */
  savedCard: savedCard.nullable(),
  savedCards: z.array(savedCard),
  isMinor: z.boolean(),
});

const pageSize = 20;

export async function tillOf(ctx: UserRequestContext): Promise<z.input<typeof till>> {
  const { user, config, clock } = ctx;
  const provider = providerFor(ctx)?.name ?? null;
  const keyOf = (name: ProviderName): string | null =>
    config.payments
      .filter((settings) => settings.provider !== 'mock')
      .find(({ provider }) => provider === name)?.publishableKey ?? null;
  const savedCards = provider ? await savedCardsOf(ctx, user.id) : [];
  return {
    provider,
    publishableKey: keyOf('stripe'),
    tossClientKey: keyOf('toss'),
    email: user.email ?? '',
    savedCard: savedCards[0] ?? null,
    savedCards,
    isMinor: isMinor(ageOn(user.birthDate, clock.today())),
  };
}

export async function receiptOf(ctx: UserContext, orderId: string): Promise<z.input<typeof receipt>> {
  const order = await ownOrder(ctx, orderId);
  return { ...order, refundObstacle: await refundObstacle(ctx, order, 'buyer') };
}

/** Every order on which money moved. */
export async function listPayments(
  { db, user }: UserContext,
  cursor: string | undefined,
): Promise<Page<Order>> {
  const page = keyset([orders.createdAt, orders.id], { cursor, size: pageSize });
  const rows = await db
    .select()
    .from(orders)
    .where(and(eq(orders.userId, user.id), isNotNull(orders.paidAt), page.where))
    .orderBy(...page.order)
    .limit(page.limit);
  return page.of(rows, (order) => [order.createdAt, order.id]);
}
