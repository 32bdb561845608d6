import { and, eq, sql, type SQL } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import { z } from 'zod';
import type { Slots } from '#db/prepared.ts';
import { episodes, novels } from '#db/schema/novels/novels.ts';
import { readingPositions, recentReads } from '#db/schema/novels/reading.ts';
import { timestamp } from '#domain/schemas.ts';
import type { UserContext } from '#server/platform/context.ts';
import { keyset, type Keyset, type Page } from '#server/platform/paging.ts';
import { episodeNaming, namingColumns, novelCover, toCover } from '../views.ts';
import { accessOf, passesGate } from './access.ts';
import { preparedForReader } from './reader.ts';
import { coverColumns } from './views.ts';

/** Where to go on reading. */
export const place = z.object({
  episodeId: z.string(),
  ...episodeNaming,
  blockId: z.string().nullable(),
  percent: z.number(),
});

export const recentRead = z.object({ novel: novelCover, place, readAt: timestamp });
type RecentRead = z.input<typeof recentRead>;

const last = alias(episodes, 'last');
const lastPosition = alias(readingPositions, 'last_position');

/** The episode opened last, or the one after it once that is finished. A deleted one gives way to its successor, and a hidden one is passed over. */
const resumeId: SQL = sql`coalesce(
  (select following.id from episodes following
    where following.novel_id = ${last.novelId} and following.status = 'published' and following.deleted_at is null
      and following.hidden_reason is null and following.number >= case when ${last.deletedAt} is not null then ${last.number} when ${lastPosition.percent} = 100 then ${last.number} + 1 end
      and ${novels.isActive} and ${novels.deletedAt} is null and ${novels.hiddenReason} is null
    order by following.number limit 1),
  ${last.id})`;

interface Paging {
  cursor?: string;
  limit: number;
}

function pageFor({ cursor, limit }: Paging): Keyset {
  return keyset([recentReads.readAt, recentReads.novelId], { cursor, size: limit });
}

const readRecent = preparedForReader(
  (db, { userId, novelId }: Slots<'userId' | 'novelId'>, reader, shape: Paging & { isOfOne: boolean }) => {
    const page = pageFor(shape);
    return db
      .select({
        novel: coverColumns,
        episode: { episodeId: episodes.id, ...namingColumns },
        blockId: readingPositions.blockId,
        percent: readingPositions.percent,
        readAt: recentReads.readAt,
      })
      .from(recentReads)
      .innerJoin(novels, eq(novels.id, recentReads.novelId))
      .innerJoin(last, eq(last.id, recentReads.episodeId))
      .innerJoin(lastPosition, and(eq(lastPosition.userId, userId), eq(lastPosition.episodeId, last.id)))
      .innerJoin(episodes, eq(episodes.id, resumeId))
      .leftJoin(
        readingPositions,
        and(eq(readingPositions.userId, userId), eq(readingPositions.episodeId, episodes.id)),
      )
      .where(
        and(
          eq(recentReads.userId, userId),
          shape.isOfOne ? eq(recentReads.novelId, novelId) : undefined,
          sql`${accessOf(reader)} is not null`,
          passesGate(reader),
          page.where,
        ),
      )
      .orderBy(...page.order)
      .limit(page.limit);
  },
);

export async function listRecent(
  ctx: UserContext,
  { novelId, ...paging }: Paging & { novelId?: string },
): Promise<Page<RecentRead>> {
  const values = { userId: ctx.user.id, novelId: novelId ?? null };
  const rows = await readRecent(ctx, values, { ...paging, isOfOne: novelId !== undefined });
  const reads = rows.map(({ novel, episode, blockId, percent, readAt }) => ({
    novel: toCover(novel),
    place: { ...episode, blockId, percent: percent ?? 0 },
    readAt,
  }));
  return pageFor(paging).of(reads, (read) => [read.readAt, read.novel.id]);
}

export async function forgetRecent({ db, user }: UserContext, novelId: string): Promise<void> {
  await db.delete(recentReads).where(and(eq(recentReads.userId, user.id), eq(recentReads.novelId, novelId)));
}
