import { and, eq } from 'drizzle-orm';
import { z } from 'zod';
import { episodes, episodeTexts, novels } from '#db/schema/novels/novels.ts';
import { bookmarks } from '#db/schema/novels/reading.ts';
import { lockUser } from '#db/sql.ts';
import { readingLimits } from '#domain/novels/reading/limits.ts';
import { id, timestamp } from '#domain/schemas.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { keyset, type Page } from '#server/platform/paging.ts';
import { episodeNaming, namingColumns, novelCover, toCover } from '../views.ts';
import { findReadable, readableBy } from './access.ts';
import { assertParagraph, blockAt, blockId, excerptOf } from './paragraphs.ts';
import { coverColumns } from './views.ts';

export const bookmarkInput = z.object({ episodeId: id, blockId, marked: z.boolean() });

export async function setBookmark(
  ctx: UserContext,
  { marked, ...place }: z.output<typeof bookmarkInput>,
): Promise<void> {
  const { db, user, clock } = ctx;
  const inEpisode = and(eq(bookmarks.userId, user.id), eq(bookmarks.episodeId, place.episodeId));
  if (!marked) {
    await db.delete(bookmarks).where(and(inEpisode, eq(bookmarks.blockId, place.blockId)));
    return;
  }
  await findReadable(ctx, place.episodeId);
  await assertParagraph(ctx, place.episodeId, place.blockId);
  await db.transaction(async () => {
    await lockUser(db, user.id);
    await db
      .insert(bookmarks)
      .values({ ...place, userId: user.id, createdAt: clock.now() })
      .onConflictDoNothing();
    const max = readingLimits.bookmarksPerEpisode;
    if ((await db.$count(bookmarks, inEpisode)) > max)
      throw new AppError('reading.tooManyBookmarks', { status: 409, params: { max } });
  });
}

export const bookmarkOutput = z.object({
  id: z.string(),
  novel: novelCover,
  episode: z.object({ id: z.string(), ...episodeNaming }),
  blockId: z.string(),
  /** Null once the author has removed the paragraph. */
  excerpt: z.string().nullable(),
  createdAt: timestamp,
});

const pageSize = 20;

export async function listBookmarks(
  ctx: UserContext,
  cursor: string | undefined,
): Promise<Page<z.input<typeof bookmarkOutput>>> {
  const page = keyset([bookmarks.createdAt, bookmarks.id], { cursor, size: pageSize });
  const rows = await ctx.db
    .select({
      mark: bookmarks,
      novel: coverColumns,
      episode: { id: episodes.id, ...namingColumns },
      block: blockAt(bookmarks.blockId),
    })
    .from(bookmarks)
    .innerJoin(episodes, eq(episodes.id, bookmarks.episodeId))
    .innerJoin(novels, eq(novels.id, episodes.novelId))
    .innerJoin(episodeTexts, eq(episodeTexts.episodeId, episodes.id))
    .where(and(eq(bookmarks.userId, ctx.user.id), readableBy(ctx), page.where))
    .orderBy(...page.order)
    .limit(page.limit);
  const items = rows.map(({ mark, novel, episode, block }) => ({
    ...mark,
    novel: toCover(novel),
    episode,
    excerpt: block && excerptOf(block),
  }));
  return page.of(items, (mark) => [mark.createdAt, mark.id]);
}
