import { and, eq, sql } from 'drizzle-orm';
import { z } from 'zod';
import { episodeViews, readingPositions } from '#db/schema/reading.ts';
import { id } from '#domain/schemas.ts';
import type { Episode } from '#server/features/novels/index.ts';
import type { RequestContext, UserContext } from '#server/platform/context.ts';
import { findReadable } from './access.ts';
import { withCounts } from './counts.ts';
import { blockId } from './paragraphs.ts';

/** A viewer counts once a day for each episode. A guest is known by address, since a cookie can be thrown away. */
async function countView(ctx: RequestContext, { id: episodeId, novelId }: Episode): Promise<void> {
  const { db, user, request, clock, keys } = ctx;
  const viewerKey = keys.hash('viewer', `${novelId}:${user?.id ?? request.ip}`).slice(0, 32);
  const day = clock.today();
  const inNovel = eq(episodeViews.viewerKey, viewerKey);
  const inEpisode = and(inNovel, eq(episodeViews.episodeId, episodeId));
  // A reload ends here, without waiting for the novel's row.
  if ((await db.$count(episodeViews, and(inEpisode, eq(episodeViews.day, day)))) > 0) return;

  await withCounts(ctx, { novelId, episodeId }, async () => {
    const newToNovel = (await db.$count(episodeViews, inNovel)) === 0;
    const newToEpisode = (await db.$count(episodeViews, inEpisode)) === 0;
    const added = await db
      .insert(episodeViews)
      .values({ episodeId, viewerKey, day })
      .onConflictDoNothing()
      .returning();
    return {
      both: { viewCount: added.length },
      novel: { viewerCount: Number(newToNovel) },
      episode: { viewerCount: Number(newToEpisode) },
    };
  });
}

export async function openEpisode(ctx: RequestContext, episodeId: string): Promise<void> {
  const { db, user, clock } = ctx;
  const { novel, episode } = await findReadable(ctx, episodeId);
  if (novel.authorId !== user?.id) await countView(ctx, episode);
  if (!user) return;
  await db.execute(sql`
    with begun as (
      insert into reading_positions (user_id, novel_id, episode_id) values (${user.id}, ${novel.id}, ${episodeId})
      on conflict do nothing
    )
    insert into recent_reads (user_id, novel_id, episode_id, read_at)
    values (${user.id}, ${novel.id}, ${episodeId}, ${clock.now().toISOString()})
    on conflict (user_id, novel_id) do update set episode_id = excluded.episode_id, read_at = excluded.read_at`);
}

export const positionInput = z.object({ episodeId: id, blockId, percent: z.int().min(0).max(100) });

/** Leaves the last-opened episode alone: the save for one episode can arrive after the next was opened. */
export async function savePosition(
  ctx: UserContext,
  { episodeId, percent, ...input }: z.output<typeof positionInput>,
): Promise<void> {
  const { novel } = await findReadable(ctx, episodeId);
  const finished = percent === 100;
  const place = { blockId: finished || percent === 0 ? null : input.blockId, percent };
  await ctx.db
    .insert(readingPositions)
    .values({ userId: ctx.user.id, novelId: novel.id, episodeId, finished, ...place })
    .onConflictDoUpdate({
      target: [readingPositions.userId, readingPositions.episodeId],
      set: { ...place, finished: sql`${readingPositions.finished} or excluded.finished` },
    });
}
