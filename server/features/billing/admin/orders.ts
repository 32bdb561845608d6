import { and, eq, inArray, isNotNull, or, sql, type SQL } from 'drizzle-orm';
import { z } from 'zod';
import { users } from '#db/schema/accounts/accounts.ts';
import { orders } from '#db/schema/billing/shop.ts';
import { orderFlags, orderStates } from '#domain/billing/orders.ts';
import { assets } from '#domain/money.ts';
import { id, line } from '#domain/schemas.ts';
import { recordAdminAction } from '#server/features/base/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { cursor, keyset, type Page } from '#server/platform/paging.ts';
import { updateOrder, withOrder, type Order } from '../shop/order.ts';
import { refundOrder } from '../shop/refund.ts';
import { orderView } from '../shop/views.ts';
import { reason } from './inputs.ts';

export const orderFilter = z.object({
  state: z.enum([...orderStates, 'flagged']).optional(),
  /** A username, an email, an invoice number or the provider's payment id. */
  search: line({ max: 254 }).optional(),
  cursor: cursor.optional(),
});

export const orderRow = orderView.extend({
  username: z.string(),
  paymentId: z.string().nullable(),
  flag: z.enum(orderFlags).nullable(),
  shortfall: z.partialRecord(z.enum([...assets, 'coupon']), z.number()).nullable(),
});

export const orderAction = z.object({ orderId: id, reason });

const pageSize = 30;

/** The ids are found first, each kind by its own index. One condition on both tables would read every order. */
function foundBy(search: string): SQL {
  const isNamed = or(
    eq(sql`lower(${users.username})`, search.toLowerCase()),
    eq(users.email, search.toLowerCase()),
  );
  const isNumbered = or(
    eq(orders.invoiceNumber, search.toUpperCase()),
    // An order number at Toss is the payment's id and a suffix.
    inArray(orders.paymentId, [search, search.slice(0, 36)]),
  );
  return sql`${orders.id} = any(array(
    select ${orders.id} from ${orders} join ${users} on ${users.id} = ${orders.userId} where ${isNamed}
    union all select ${orders.id} from ${orders} where ${isNumbered}
  ))`;
}

export async function listOrders(
  { db }: UserContext,
  { state, search, cursor }: z.output<typeof orderFilter>,
): Promise<Page<z.input<typeof orderRow>>> {
  const page = keyset([orders.createdAt, orders.id], { cursor, size: pageSize });
  const rows = await db
    .select({ order: orders, username: users.username })
    .from(orders)
    .innerJoin(users, eq(users.id, orders.userId))
    .where(
      and(
        state === 'flagged' ? isNotNull(orders.flag) : state && eq(orders.state, state),
        search ? foundBy(search) : undefined,
        page.where,
      ),
    )
    .orderBy(...page.order)
    .limit(page.limit);
  return page.of(
    rows.map(({ order, username }) => ({ ...order, username })),
    (order) => [order.createdAt, order.id],
  );
}

export function countFlagged({ db }: UserContext): Promise<number> {
  return db.$count(orders, isNotNull(orders.flag));
}

async function anyOrder({ db }: UserContext, orderId: string): Promise<Order> {
  const [order] = await db.select().from(orders).where(eq(orders.id, orderId));
  if (!order) throw new AppError('shop.orderNotFound', { status: 404 });
  return order;
}

export async function refund(
  ctx: UserContext,
  { orderId, reason }: z.output<typeof orderAction>,
): Promise<Order> {
  return refundOrder(ctx, await anyOrder(ctx, orderId), 'admin', () =>
    recordAdminAction(ctx, 'order.refund', orderId, { reason }),
  );
}

export async function clearFlag(
  ctx: UserContext,
  { orderId, reason }: z.output<typeof orderAction>,
): Promise<Order> {
  return withOrder(ctx, await anyOrder(ctx, orderId), async (order) => {
    if (!order.flag) return order;
    await recordAdminAction(ctx, 'order.clear-flag', orderId, { flag: order.flag, reason });
    return updateOrder(ctx, order, { flag: null });
  });
}
