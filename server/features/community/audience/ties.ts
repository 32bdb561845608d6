import { and, eq, sql } from 'drizzle-orm';
import { z } from 'zod';
import { users } from '#db/schema/accounts/accounts.ts';
import { follows, mutes } from '#db/schema/accounts/ties.ts';
import { photoOf } from '#server/features/accounts/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { cursor, keyset, type Page } from '#server/platform/paging.ts';
import { hasPublicWork } from './creator.ts';

export const tiesInput = z.object({ list: z.enum(['following', 'muted']), cursor: cursor.optional() });

export const tie = z.object({
  id: z.string(),
  name: z.string(),
  photo: z.string().nullable(),
  /** Null while they have no page. */
  username: z.string().nullable(),
  isBlock: z.boolean(),
});

const pageSize = 30;

export async function listTies(
  ctx: UserContext,
  input: z.output<typeof tiesInput>,
): Promise<Page<z.input<typeof tie>>> {
  const [table, otherId, isBlock] =
    input.list === 'following'
      ? [follows, follows.creatorId, sql<boolean>`false`]
      : [mutes, mutes.mutedId, sql<boolean>`${mutes.isBlock}`];
  const page = keyset([table.createdAt, otherId], { cursor: input.cursor, size: pageSize });
  const rows = await ctx.db
    .select({
      id: users.id,
      name: users.displayName,
      photoHash: users.photoHash,
      username: sql<string | null>`case when ${hasPublicWork(ctx)} then ${users.username} end`,
      isBlock,
      since: table.createdAt,
    })
    .from(table)
    .innerJoin(users, eq(users.id, otherId))
    .where(and(eq(table.userId, ctx.user.id), page.where))
    .orderBy(...page.order)
    .limit(page.limit);
  const items = rows.map((row) => ({ ...row, photo: photoOf(row) }));
  return page.of(items, ({ since, id }) => [since, id]);
}
