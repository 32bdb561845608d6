import { and, eq, isNull, sql, type SQL } from 'drizzle-orm';
import { z } from 'zod';
import { users } from '#db/schema/accounts/accounts.ts';
import { tips } from '#db/schema/earnings/tips.ts';
import { episodes, novels } from '#db/schema/novels/novels.ts';
import { timestamp } from '#domain/schemas.ts';
import { notMutedBy } from '#server/features/accounts/index.ts';
import type { Services, UserContext } from '#server/platform/context.ts';
import { keyset, type Page } from '#server/platform/paging.ts';
import type { salesInput } from '../sales/list.ts';
import { foundBy } from '../sales/search.ts';

export const tipOutput = z.object({
  id: z.string(),
  novel: z.object({ id: z.string(), title: z.string() }),
  episodeLabel: z.string().nullable(),
  /** Null once the account is deleted. */
  sender: z.object({ id: z.string(), name: z.string() }).nullable(),
  amount: z.number(),
  /** Empty for an author who has muted or blocked its sender, and once a moderator has hidden it. */
  message: z.string(),
  createdAt: timestamp,
  refundedAt: timestamp.nullable(),
});

/** A tip as admins see it. The email is empty for a member who has none. */
export const tipRecord = tipOutput.extend({ email: z.string(), username: z.string() });
type Tip = z.input<typeof tipRecord>;

async function listWhere(
  { db }: Services,
  condition: SQL | undefined,
  { query, cursor }: z.output<typeof salesInput>,
  reader: { id: string } | null,
): Promise<Page<Tip>> {
  const page = keyset([tips.createdAt, tips.id], { cursor, size: 20 });
  const isShown = reader ? and(notMutedBy(reader, tips.userId), isNull(tips.hiddenReason)) : sql`true`;
  const rows = await db
    .select({
      tip: tips,
      novel: { id: novels.id, title: novels.title },
      episodeLabel: episodes.label,
      sender: { id: users.id, name: users.displayName },
      email: sql<string>`coalesce(${users.email}, '')`,
      username: users.username,
      status: users.status,
      message: sql<string>`case when ${isShown} then ${tips.message} else '' end`,
    })
    .from(tips)
    .innerJoin(novels, eq(novels.id, tips.novelId))
    .innerJoin(users, eq(users.id, tips.userId))
    .leftJoin(episodes, eq(episodes.id, tips.episodeId))
    .where(and(condition, query ? foundBy(tips, query, page) : undefined, page.where))
    .orderBy(...page.order)
    .limit(page.limit);
  const items = rows.map(({ tip, sender, status, ...rest }) => ({
    ...tip,
    ...rest,
    sender: status === 'deleted' ? null : sender,
  }));
  return page.of(items, (tip) => [tip.createdAt, tip.id]);
}

export function listReceived(
  ctx: UserContext,
  cursor: string | undefined,
): Promise<Page<z.input<typeof tipOutput>>> {
  return listWhere(ctx, eq(tips.authorId, ctx.user.id), { cursor }, ctx.user);
}

export function listTips(services: Services, input: z.output<typeof salesInput>): Promise<Page<Tip>> {
  return listWhere(services, undefined, input, null);
}
