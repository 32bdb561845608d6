import { and, eq, sql } from 'drizzle-orm';
import { z } from 'zod';
import { users } from '#db/schema/accounts/accounts.ts';
import { adminLog } from '#db/schema/base/admin-log.ts';
import { line, timestamp } from '#domain/schemas.ts';
import type { UserContext } from '#server/platform/context.ts';
import { cursor, keyset, type Page } from '#server/platform/paging.ts';

export const logInput = z
  .object({ query: line({ max: 254 }).optional(), cursor: cursor.optional() })
  .default({});

export const logRow = z.object({
  id: z.string(),
  actor: z.string(),
  action: z.string(),
  target: z.string(),
  detail: z.string(),
  createdAt: timestamp,
});

const pageSize = 50;

/** `query` is the start of an action, such as `price`, or the id of a target. */
export async function readLog(
  { db }: UserContext,
  { query, cursor: position }: z.output<typeof logInput>,
): Promise<Page<z.input<typeof logRow>>> {
  const matching = query
    ? sql`(starts_with(${adminLog.action}, ${query}) or ${adminLog.target} = ${query})`
    : undefined;
  const page = keyset([adminLog.createdAt, adminLog.id], { cursor: position, size: pageSize });
  const rows = await db
    .select({ row: adminLog, actor: users.username })
    .from(adminLog)
    .innerJoin(users, eq(users.id, adminLog.actorId))
    .where(and(matching, page.where))
    .orderBy(...page.order)
    .limit(page.limit);
  const items = rows.map(({ row, actor }) => ({ ...row, actor, detail: JSON.stringify(row.detail) }));
  return page.of(items, (item) => [item.createdAt, item.id]);
}
