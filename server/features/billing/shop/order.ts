import { and, eq } from 'drizzle-orm';
import { orders } from '#db/schema/billing/shop.ts';
import { lockUser, only } from '#db/sql.ts';
import type { Services, UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { userTopic } from '#server/platform/events.ts';
import { tellBuyer } from './tell-buyer.ts';

export type Order = typeof orders.$inferSelect;

export async function ownOrder({ db, user }: UserContext, id: string): Promise<Order> {
  const [order] = await db
    .select()
    .from(orders)
    .where(and(eq(orders.id, id), eq(orders.userId, user.id)));
  if (!order) throw new AppError('shop.orderNotFound', { status: 404 });
  return order;
}

/** Runs `work` in a transaction with the buyer's lock, on the order as it stands by then. */
export function withOrder(
  { db }: Services,
  { id, userId }: Order,
  work: (order: Order) => Promise<Order>,
): Promise<Order> {
  return db.transaction(async () => {
    await lockUser(db, userId);
    return work(only(await db.select().from(orders).where(eq(orders.id, id))));
  });
}

export async function updateOrder(
  services: Services,
  order: Order,
  changes: Partial<typeof orders.$inferInsert>,
): Promise<Order> {
  const { db, events } = services;
  const updated = only(await db.update(orders).set(changes).where(eq(orders.id, order.id)).returning());
  if (updated.state !== order.state) await events.publish(userTopic(order.userId), { type: 'wallet' });
  await tellBuyer(services, order, updated);
  return updated;
}
