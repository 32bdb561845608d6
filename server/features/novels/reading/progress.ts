import { and, eq, inArray, isNull, lte, or, sql } from 'drizzle-orm';
import { z } from 'zod';
import { prepared, type Slots } from '#db/prepared.ts';
import { episodeViews, readingPositions } from '#db/schema/novels/reading.ts';
import { queryRows } from '#db/sql.ts';
import { id } from '#domain/schemas.ts';
import { after, day as dayMs } from '#domain/time.ts';
import type { RequestContext, UserContext } from '#server/platform/context.ts';
import type { Episode } from '../views.ts';
import { findReadable } from './access.ts';
import { withCounts } from './counts.ts';
import { blockId } from './paragraphs.ts';
import { sumView } from './view-sums.ts';

const readView = prepared((db, { viewerKey, episodeId, day }: Slots<'viewerKey' | 'episodeId' | 'day'>) =>
  db
    .select({ day: episodeViews.day })
    .from(episodeViews)
    .where(
      and(
        eq(episodeViews.viewerKey, viewerKey),
        eq(episodeViews.episodeId, episodeId),
        eq(episodeViews.day, day),
      ),
    ),
);

/** A viewer counts once a day for each episode. A guest is known by address, since a cookie can be thrown away. */
async function countView(ctx: RequestContext, { id: episodeId, novelId }: Episode): Promise<void> {
  const { db, user, request, clock, keys } = ctx;
  const viewerKey = keys.hash('viewer', `${novelId}:${user?.id ?? request.ip}`).slice(0, 32);
  const day = clock.today();
  const inNovel = eq(episodeViews.viewerKey, viewerKey);
  const inEpisode = and(inNovel, eq(episodeViews.episodeId, episodeId));
  // A reload ends here, without waiting for the novel's row.
  if ((await readView(db, { viewerKey, episodeId, day })).length > 0) return;

  await withCounts(ctx, { novelId, episodeId }, async () => {
    const newToNovel = (await db.$count(episodeViews, inNovel)) === 0;
    const newToEpisode = (await db.$count(episodeViews, inEpisode)) === 0;
    const added = await db
      .insert(episodeViews)
      .values({ episodeId, viewerKey, day })
      .onConflictDoNothing()
      .returning();
    if (added.length > 0) await sumView(ctx, { novelId, episodeId, viewerKey, day }, newToEpisode);
    return {
      both: { viewCount: added.length },
      novel: { viewerCount: Number(newToNovel) },
      episode: { viewerCount: Number(newToEpisode) },
    };
  });
}

/** For what is sent late. An age and not a time, since a device's clock may be wrong. */
const agoMs = z
  .int()
  .min(0)
  .max(3650 * dayMs)
  .default(0);
const percent = z.int().min(0).max(100);

export const openInput = z.object({ episodeId: id, agoMs });

/** Whether it is now the episode that the member opened last. */
export const openOutput = z.object({ isLatest: z.boolean() });

export async function openEpisode(
  ctx: RequestContext,
  { episodeId, agoMs }: z.output<typeof openInput>,
): Promise<z.input<typeof openOutput>> {
  const { db, user, clock } = ctx;
  const { novel, episode } = await findReadable(ctx, episodeId);
  if (novel.authorId !== user?.id) await countView(ctx, episode);
  if (!user) return { isLatest: false };
  const written = await queryRows(
    db,
    sql`
    with begun as (
      insert into reading_positions (user_id, novel_id, episode_id) values (${user.id}, ${novel.id}, ${episodeId})
      on conflict do nothing
    )
    insert into recent_reads (user_id, novel_id, episode_id, read_at)
    values (${user.id}, ${novel.id}, ${episodeId}, ${after(clock.now(), -agoMs).toISOString()})
    on conflict (user_id, novel_id) do update set episode_id = excluded.episode_id, read_at = excluded.read_at
    where recent_reads.read_at <= excluded.read_at returning 1`,
  );
  return { isLatest: written.length > 0 };
}

export const positionInput = z.object({
  episodeId: id,
  blockId,
  percent,
  agoMs,
  /** The saved percentages that the sender knows of. It does not move the place back from any other. */
  knows: z.array(percent).max(101).optional(),
});

/** The place that was kept instead, if there is one. */
export const positionOutput = z.object({
  newer: z.object({ blockId: z.string().nullable(), percent: z.number() }).nullable(),
});

/** Leaves the last-opened episode alone: the save for one episode can arrive after the next was opened. */
export async function savePosition(
  ctx: UserContext,
  { episodeId, percent, agoMs, knows, ...input }: z.output<typeof positionInput>,
): Promise<z.input<typeof positionOutput>> {
  const { db, user, clock } = ctx;
  const { novel } = await findReadable(ctx, episodeId);
  const finished = percent === 100;
  const reachedAt = after(clock.now(), -agoMs);
  const place = { blockId: finished || percent === 0 ? null : input.blockId, percent, reachedAt };
  const saved = readingPositions;
  const written = await db
    .insert(saved)
    .values({ userId: user.id, novelId: novel.id, episodeId, finished, ...place })
    .onConflictDoUpdate({
      target: [saved.userId, saved.episodeId],
      set: { ...place, finished: sql`${saved.finished} or excluded.finished` },
      setWhere: and(
        or(isNull(saved.reachedAt), lte(saved.reachedAt, reachedAt)),
        knows && or(lte(saved.percent, percent), inArray(saved.percent, knows)),
      ),
    })
    .returning();
  if (written.length > 0) return { newer: null };
  const own = and(eq(saved.userId, user.id), eq(saved.episodeId, episodeId));
  // Having reached the end is true whenever it happened.
  if (finished) await db.update(saved).set({ finished }).where(own);
  const [newer = null] = await db.select().from(saved).where(own);
  return { newer };
}
