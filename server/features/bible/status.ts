import { z } from 'zod';
import { id } from '#domain/schemas.ts';
import { generationStatus, unfinishedOn } from '#server/features/ai/index.ts';
import { quote, quoteOutput } from '#server/features/billing/index.ts';
import { draftOf, episodeNaming, ownNovel } from '#server/features/novels/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { backfillKind, backlogOf } from './backfill.ts';
import { checkKind, checkSize, checkView, lastCheck } from './check.ts';
import { episodeIn, storyEpisodes } from './episodes.ts';

export const statusInput = z.object({ novelId: id, episodeId: id.optional() });

/** Running, or failed and not dismissed. */
const work = generationStatus.nullable();

export const bibleStatus = z.object({
  episodes: z.array(
    z.object({
      id: z.string(),
      ...episodeNaming,
      isPublished: z.boolean(),
      isRead: z.boolean(),
    }),
  ),
  /** `quote` is for the `next` episodes of the `total`. */
  backlog: z.object({ total: z.number(), next: z.number(), quote: quoteOutput, work }),
  /** Of the episode that was asked about. */
  check: z.object({ quote: quoteOutput, work, last: checkView.nullable() }).nullable(),
});

export async function readStatus(
  ctx: UserContext,
  { novelId, episodeId }: z.output<typeof statusInput>,
): Promise<z.input<typeof bibleStatus>> {
  await ownNovel(ctx, novelId);
  const episodes = await storyEpisodes(ctx, novelId);
  const episode = episodeId ? episodeIn(episodes, episodeId) : null;
  const { total, next, size } = backlogOf(episodes);
  return {
    episodes,
    backlog: {
      total,
      next: next.length,
      quote: await quote(ctx, { entryPoint: backfillKind, size }),
      work: await unfinishedOn(ctx, novelId, backfillKind),
    },
    check: episode && {
      quote: await quote(ctx, {
        entryPoint: checkKind,
        size: checkSize((await draftOf(ctx, episode.id)).characters),
      }),
      work: await unfinishedOn(ctx, episode.id, checkKind),
      last: await lastCheck(ctx, episodes, episode.id),
    },
  };
}
