import { and, count, desc, eq, gte, isNull, max, ne, type SQL } from 'drizzle-orm';
import { z } from 'zod';
import { users } from '#db/schema/accounts/accounts.ts';
import { comments } from '#db/schema/community/comments.ts';
import { episodes, novels } from '#db/schema/novels/novels.ts';
import { novelFavorites } from '#db/schema/novels/reading.ts';
import { episodePath, novelPath } from '#domain/novels/reading/paths.ts';
import { timestamp } from '#domain/schemas.ts';
import { after, day } from '#domain/time.ts';
import { isPublished } from '#server/features/novels/index.ts';
import type { UserContext } from '#server/platform/context.ts';

const limits = { episodes: 3, episodeComments: 3, novelComments: 2, perNovel: 5, all: 10 };

const happening = z.object({ novelId: z.string(), novelTitle: z.string(), url: z.string(), at: timestamp });

export const activityItem = z.discriminatedUnion('kind', [
  happening.extend({ kind: z.literal('episode'), number: z.number(), label: z.string() }),
  happening.extend({ kind: z.literal('comment'), name: z.string() }),
  happening.extend({ kind: z.literal('favorites'), count: z.number() }),
]);
type Item = z.input<typeof activityItem>;

const novel = { novelId: novels.id, novelTitle: novels.title };

async function newEpisodes({ db }: UserContext, chosen: SQL | undefined): Promise<Item[]> {
  const rows = await db
    .select({
      ...novel,
      id: episodes.id,
      number: episodes.number,
      label: episodes.label,
      at: episodes.publishedAt,
    })
    .from(episodes)
    .innerJoin(novels, eq(novels.id, episodes.novelId))
    .where(and(chosen, isPublished))
    .orderBy(desc(episodes.publishedAt), desc(episodes.number))
    .limit(limits.episodes);
  return rows.flatMap(({ id, at, ...row }) =>
    at ? { ...row, kind: 'episode', at, url: episodePath(row.novelId, id) } : [],
  );
}

async function newComments(
  { db, user }: UserContext,
  condition: SQL | undefined,
  limit: number,
): Promise<Item[]> {
  const rows = await db
    .select({ ...novel, episodeId: comments.episodeId, name: users.displayName, at: comments.createdAt })
    .from(comments)
    .innerJoin(novels, eq(novels.id, comments.novelId))
    .innerJoin(users, eq(users.id, comments.userId))
    .leftJoin(episodes, eq(episodes.id, comments.episodeId))
    .where(
      and(condition, isNull(comments.parentId), isNull(comments.hiddenReason), ne(comments.userId, user.id)),
    )
    .orderBy(desc(comments.createdAt))
    .limit(limit);
  return rows.map(({ episodeId, ...row }) => ({
    ...row,
    kind: 'comment',
    url: `${episodeId ? episodePath(row.novelId, episodeId) : novelPath(row.novelId)}/comments`,
  }));
}

async function newFavorites({ db }: UserContext, condition: SQL | undefined): Promise<Item[]> {
  const rows = await db
    .select({ ...novel, count: count(), at: max(novelFavorites.createdAt) })
    .from(novelFavorites)
    .innerJoin(novels, eq(novels.id, novelFavorites.novelId))
    .where(condition)
    .groupBy(novels.id);
  return rows.flatMap(({ at, ...row }) =>
    at ? { ...row, kind: 'favorites', at, url: novelPath(row.novelId) } : [],
  );
}

/** The newest episodes, and the comments and favourites of the last 24 hours. No novel crowds out the others. */
export async function recentActivity(ctx: UserContext, chosen: SQL | undefined): Promise<Item[]> {
  const since = after(ctx.clock.now(), -day);
  const commented = and(chosen, gte(comments.createdAt, since));
  const kinds = await Promise.all([
    newEpisodes(ctx, chosen),
    newComments(ctx, and(commented, isPublished), limits.episodeComments),
    newComments(ctx, and(commented, isNull(comments.episodeId)), limits.novelComments),
    newFavorites(ctx, and(chosen, gte(novelFavorites.createdAt, since))),
  ]);
  const shown: Item[] = [];
  for (const item of kinds.flat().sort((a, b) => b.at.getTime() - a.at.getTime()))
    if (shown.filter(({ novelId }) => novelId === item.novelId).length < limits.perNovel) shown.push(item);
  return shown.slice(0, limits.all);
}
