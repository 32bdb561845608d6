import { z } from 'zod';
import { bibleLimits } from '#domain/bible/entries.ts';
import { biblePath } from '#domain/bible/paths.ts';
import type { Size } from '#domain/money.ts';
import { id } from '#domain/schemas.ts';
import { defineGeneration } from '#server/features/ai/index.ts';
import { payment } from '#server/features/billing/index.ts';
import { ownNovel } from '#server/features/novels/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { storyEpisodes, type StoryEpisode } from './episodes.ts';
import { readingWorkload } from './extract.ts';
import { readEpisodes } from './read-episodes.ts';
import { startOnce } from './start-once.ts';
import { saveReading, type Reading } from './store.ts';

export const backfillKind = 'bible-backfill';
export const backfillInput = payment.extend({ novelId: id });

interface Order {
  novelId: string;
  episodeIds: string[];
  lengths: number[];
  paidCharacters: number;
}

export const backfill = defineGeneration<Order, Reading[]>({
  kind: backfillKind,
  describe: async (ctx, { novelId }) => ({
    title: (await ownNovel(ctx, novelId)).title,
    url: biblePath(novelId),
  }),
  subjectOf: ({ novelId }) => novelId,
  workload: ({ lengths }) => lengths.flatMap(readingWorkload),
  produce: (ctx, { novelId, episodeIds, paidCharacters }, { signal }) =>
    readEpisodes(ctx, novelId, episodeIds, signal, paidCharacters),
  async save(ctx, { novelId }, readings) {
    const { title } = await ownNovel(ctx, novelId);
    for (const reading of readings) await saveReading(ctx, reading);
    return { id: novelId, title, url: biblePath(novelId) };
  },
});

interface Backlog {
  total: number;
  /** The earliest, which one paid update takes. */
  next: StoryEpisode[];
  size: Size;
}

/** The episodes, drafts included, whose present text the model has not read. */
export function backlogOf(story: StoryEpisode[]): Backlog {
  const unread = story.filter(({ isRead, isEmpty }) => !isRead && !isEmpty);
  const next: StoryEpisode[] = [];
  let characters = 0;
  for (const episode of unread.slice(0, bibleLimits.backlogEpisodes)) {
    if (characters + episode.characters > bibleLimits.backlogCharacters) break;
    characters += episode.characters;
    next.push(episode);
  }
  const units = Math.ceil(
    Math.max(next.length / bibleLimits.episodesPerPrice, characters / bibleLimits.backlogCharactersPerPrice),
  );
  return { total: unread.length, next, size: { characters, units } };
}

export async function startBackfill(
  ctx: UserContext,
  { novelId, ...accepted }: z.output<typeof backfillInput>,
): Promise<{ generationId: string }> {
  await ownNovel(ctx, novelId);
  const charge = { ...accepted, entryPoint: backfillKind, request: novelId } as const;
  return startOnce(ctx, charge, async () => {
    const { next, size } = backlogOf(await storyEpisodes(ctx, novelId));
    if (next.length === 0) throw new AppError('bible.noBacklog', { status: 409 });
    return backfill.start(
      ctx,
      { ...charge, size },
      {
        novelId,
        episodeIds: next.map((episode) => episode.id),
        lengths: next.map((episode) => episode.characters),
        paidCharacters: size.units * bibleLimits.backlogCharactersPerPrice,
      },
    );
  });
}
