import { and, eq, sql } from 'drizzle-orm';
import { z } from 'zod';
import { users } from '#db/schema/accounts/accounts.ts';
import { episodes, novels } from '#db/schema/novels/novels.ts';
import { novelFavorites, readingPositions } from '#db/schema/novels/reading.ts';
import { id } from '#domain/schemas.ts';
import type { UserContext } from '#server/platform/context.ts';
import { keyset, type Page } from '#server/platform/paging.ts';
import { creditedAuthorId, isPublished } from '../policy.ts';
import { findNovel } from './access.ts';
import { listedFor } from './browse.ts';
import { withCounts } from './counts.ts';
import { byline, cardColumns, novelCard, toCard } from './views.ts';

export const favoriteInput = z.object({ novelId: id, favorite: z.boolean() });

export async function setFavorite(
  ctx: UserContext,
  { novelId, favorite }: z.output<typeof favoriteInput>,
): Promise<void> {
  const { db, user, clock } = ctx;
  if (favorite) await findNovel(ctx, novelId);
  await withCounts(ctx, { novelId }, async () => {
    const changed = favorite
      ? await db
          .insert(novelFavorites)
          .values({ userId: user.id, novelId, createdAt: clock.now() })
          .onConflictDoNothing()
          .returning()
      : await db
          .delete(novelFavorites)
          .where(and(eq(novelFavorites.userId, user.id), eq(novelFavorites.novelId, novelId)))
          .returning();
    return { novel: { favoriteCount: favorite ? changed.length : -changed.length } };
  });
}

export const favoriteCard = novelCard.extend({ unreadCount: z.number() });

const pageSize = 24;

export async function listFavorites(
  ctx: UserContext,
  cursor: string | undefined,
): Promise<Page<z.input<typeof favoriteCard>>> {
  const { db, user } = ctx;
  const opened = sql<number>`(select count(*)::int from ${readingPositions} join ${episodes} on ${episodes.id} = ${readingPositions.episodeId}
    where ${readingPositions.userId} = ${user.id} and ${readingPositions.novelId} = ${novels.id} and ${isPublished}
      and ${episodes.hiddenReason} is null)`;
  const hidden = sql<number>`(select count(*)::int from ${episodes}
    where ${episodes.novelId} = ${novels.id} and ${isPublished} and ${episodes.hiddenReason} is not null)`;
  const page = keyset([novels.lastPublishedAt, novels.id], { cursor, size: pageSize });
  const rows = await db
    .select({ novel: cardColumns, author: byline, opened, hidden, key: novels.lastPublishedAt })
    .from(novelFavorites)
    .innerJoin(novels, eq(novels.id, novelFavorites.novelId))
    .leftJoin(users, eq(users.id, creditedAuthorId))
    .where(and(eq(novelFavorites.userId, user.id), listedFor(ctx), page.where))
    .orderBy(...page.order)
    .limit(page.limit);
  const cards = rows.map((row) => ({
    key: row.key,
    ...toCard(row.novel, row.author),
    unreadCount: row.novel.episodeCount - row.hidden - row.opened,
  }));
  return page.of(cards, ({ key, id }) => [key, id]);
}
