import { and, asc, eq, gt, isNull, sql } from 'drizzle-orm';
import { z } from 'zod';
import { episodes } from '#db/schema/novels/novels.ts';
import { episodeNaming, namingColumns, ownNovel } from '#server/features/novels/index.ts';
import type { UserContext } from '#server/platform/context.ts';

export const referenceEpisode = z.object({ id: z.string(), ...episodeNaming });

/** The episodes that have a text to draw from, in the order of the story. */
export async function referenceEpisodes(
  ctx: UserContext,
  novelId: string,
): Promise<z.input<typeof referenceEpisode>[]> {
  const { episodeCount } = await ownNovel(ctx, novelId);
  const number = sql<number>`${episodes.number} + case when ${episodes.status} = 'published' then 0 else ${episodeCount}::int end`;
  return ctx.db
    .select({ id: episodes.id, ...namingColumns, number })
    .from(episodes)
    .where(
      and(eq(episodes.novelId, novelId), isNull(episodes.deletedAt), gt(episodes.charactersWithoutSpaces, 0)),
    )
    .orderBy(asc(number));
}
