import { and, eq, sql, type SQL } from 'drizzle-orm';
import { z } from 'zod';
import { users } from '#db/schema/accounts/accounts.ts';
import { purchases, settlements } from '#db/schema/earnings/sales.ts';
import { episodes, novels } from '#db/schema/novels/novels.ts';
import { settlementStatuses } from '#domain/earnings/settlement.ts';
import { line, timestamp } from '#domain/schemas.ts';
import {
  coverColumns,
  episodeNaming,
  namingColumns,
  novelCover,
  toCover,
} from '#server/features/novels/index.ts';
import type { Services, UserContext } from '#server/platform/context.ts';
import { cursor, keyset, type Page } from '#server/platform/paging.ts';
import { foundBy } from './search.ts';

export const purchaseOutput = z.object({
  id: z.string(),
  novel: novelCover,
  episode: z.object({ id: z.string(), ...episodeNaming }),
  price: z.number(),
  createdAt: timestamp,
  refundedAt: timestamp.nullable(),
});

/** A purchase as admins see it. */
export const saleOutput = purchaseOutput.extend({
  /** The email is empty for a member who has none. */
  buyer: z.object({ name: z.string(), username: z.string(), email: z.string() }),
  settlement: z.object({ status: z.enum(settlementStatuses), authorRevenue: z.number() }).nullable(),
});
type Sale = z.input<typeof saleOutput>;

const pageSize = 30;

async function listWhere(
  { db }: Services,
  condition: SQL | undefined,
  { query, cursor: position }: z.output<typeof salesInput>,
): Promise<Page<Sale>> {
  const page = keyset([purchases.createdAt, purchases.id], { cursor: position, size: pageSize });
  const rows = await db
    .select({
      purchase: purchases,
      novel: coverColumns,
      episode: { id: episodes.id, ...namingColumns },
      buyer: {
        name: users.displayName,
        username: users.username,
        email: sql<string>`coalesce(${users.email}, '')`,
      },
      settlement: { status: settlements.status, authorRevenue: settlements.authorRevenue },
    })
    .from(purchases)
    .innerJoin(episodes, eq(episodes.id, purchases.episodeId))
    .innerJoin(novels, eq(novels.id, episodes.novelId))
    .innerJoin(users, eq(users.id, purchases.userId))
    .leftJoin(settlements, and(eq(settlements.purchaseId, purchases.id), eq(settlements.kind, 'sale')))
    .where(and(condition, query ? foundBy(purchases, query, page) : undefined, page.where))
    .orderBy(...page.order)
    .limit(page.limit);
  const sales = rows.map(({ purchase, novel, ...rest }) => ({ ...purchase, ...rest, novel: toCover(novel) }));
  return page.of(sales, (sale) => [sale.createdAt, sale.id]);
}

export function listPurchases(
  ctx: UserContext,
  position: string | undefined,
): Promise<Page<z.input<typeof purchaseOutput>>> {
  return listWhere(ctx, eq(purchases.userId, ctx.user.id), { cursor: position });
}

export const salesInput = z
  .object({
    /** A buyer's email or username, or part of a novel's title. */
    query: line({ max: 254 }).optional(),
    cursor: cursor.optional(),
  })
  .default({});

export function listSales(services: Services, input: z.output<typeof salesInput>): Promise<Page<Sale>> {
  return listWhere(services, undefined, input);
}
