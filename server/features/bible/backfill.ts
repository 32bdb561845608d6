import { z } from 'zod';
import { bibleLimits } from '#domain/bible/entries.ts';
import { biblePath } from '#domain/bible/paths.ts';
import { id } from '#domain/schemas.ts';
import { defineGeneration } from '#server/features/generations/index.ts';
import { ownNovel } from '#server/features/studio/index.ts';
import { payment, quote, type Priced } from '#server/features/wallet/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { storyEpisodes, type StoryEpisode } from './episodes.ts';
import { readEpisodes } from './read-episodes.ts';
import { startOnce } from './start-once.ts';
import { saveReading, type Reading } from './store.ts';

export const backfillKind = 'bible-backfill';
export const backfillInput = payment.extend({ novelId: id });

export const backfill = defineGeneration<{ novelId: string; episodeIds: string[] }, Reading[]>({
  kind: backfillKind,
  subjectOf: ({ novelId }) => novelId,
  produce: (ctx, { novelId, episodeIds }, { signal }) => readEpisodes(ctx, novelId, episodeIds, signal),
  async save(ctx, { novelId }, readings) {
    const { title } = await ownNovel(ctx, novelId);
    for (const reading of readings) await saveReading(ctx, reading);
    return { id: novelId, title, url: biblePath(novelId) };
  },
});

interface Backlog {
  total: number;
  /** The earliest, which one paid update takes. */
  episodeIds: string[];
  priced: Priced;
}

/** The episodes, drafts included, whose present text the model has not read. */
export async function backlogOf(ctx: UserContext, story: StoryEpisode[]): Promise<Backlog> {
  const unread = story.filter(({ isRead, isEmpty }) => !isRead && !isEmpty);
  const episodeIds = unread.slice(0, bibleLimits.backlogEpisodes).map((episode) => episode.id);
  const { listPrice } = await quote(ctx, { entryPoint: backfillKind });
  const amount = listPrice.amount * Math.ceil(episodeIds.length / bibleLimits.episodesPerPrice);
  return {
    total: unread.length,
    episodeIds,
    priced: { entryPoint: backfillKind, price: { ...listPrice, amount } },
  };
}

export async function startBackfill(
  ctx: UserContext,
  { novelId, ...accepted }: z.output<typeof backfillInput>,
): Promise<{ generationId: string }> {
  await ownNovel(ctx, novelId);
  const charge = { ...accepted, entryPoint: backfillKind, request: novelId } as const;
  return startOnce(ctx, charge, async () => {
    const { episodeIds, priced } = await backlogOf(ctx, await storyEpisodes(ctx, novelId));
    if (episodeIds.length === 0) throw new AppError('bible.noBacklog', { status: 409 });
    return backfill.start(ctx, { ...charge, ...priced }, { novelId, episodeIds });
  });
}
