import { and, eq, isNull } from 'drizzle-orm';
import { novels } from '#db/schema/novels/novels.ts';
import { bibleLimits } from '#domain/bible/entries.ts';
import { textLength } from '#domain/text.ts';
import { createUserContext } from '#server/features/accounts/index.ts';
import { withFreeCall } from '#server/features/ai/index.ts';
import { episodesChanged, ownEpisode } from '#server/features/novels/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { userTopic } from '#server/platform/events.ts';
import type { Job } from '#server/platform/queue.ts';
import { storyEpisodes, type StoryEpisode } from './episodes.ts';
import { readingWorkload } from './extract.ts';
import { indexEpisode, withIndex } from './passages.ts';
import { readEpisodes } from './read-episodes.ts';
import { saveReading } from './store.ts';

/** One episode is one of the day's free calls. */
async function readForFree(
  ctx: UserContext,
  novelId: string,
  episodeId: string,
  characters: number,
): Promise<void> {
  const readings = await withFreeCall(
    ctx,
    () => readEpisodes(ctx, novelId, [episodeId], ctx.tasks.stopping),
    readingWorkload(characters),
  );
  for (const reading of readings) await saveReading(ctx, reading);
  await ctx.events.publish(userTopic(ctx.user.id), { type: 'bible', id: novelId });
}

export async function updateEpisode(ctx: UserContext, episodeId: string): Promise<void> {
  const { novel } = await ownEpisode(ctx, episodeId);
  const { text } = await indexEpisode(ctx, novel.id, episodeId);
  if (!text) throw new AppError('bible.emptyEpisode');
  await readForFree(ctx, novel.id, episodeId, textLength(text));
}

/** An episode that the model fails on, or that the day's free calls do not reach, joins the backlog. */
export const afterPublishing: Job<{ novelId: string; episodeIds: string[] }> = {
  name: 'update-bible',
  retries: 2,
  async run(services, { novelId, episodeIds }) {
    const [novel] = await services.db
      .select()
      .from(novels)
      .where(and(eq(novels.id, novelId), isNull(novels.deletedAt)));
    if (!novel?.authorId) return;
    const list = async (): Promise<StoryEpisode[]> =>
      (await storyEpisodes(services, novelId)).filter(({ id }) => episodeIds.includes(id));
    const published = await withIndex(services, novelId, list);
    if (episodeIds.length > bibleLimits.publishedAtOnce) return;
    try {
      const ctx = await createUserContext(services, novel.authorId);
      for (const { id, isRead, isEmpty, characters } of published)
        if (!isRead && !isEmpty) await readForFree(ctx, novelId, id, characters);
    } catch (error) {
      if (!(error instanceof AppError)) throw error;
    }
  },
};

/** Moving and deleting need nothing: entries point at ids, and the order is looked up whenever they are read. */
export const onPublishing = episodesChanged.listener(async ({ queue }, { novelId, episodeIds, change }) => {
  if (change === 'published' || change === 'revised')
    await queue.enqueue(afterPublishing, { novelId, episodeIds }, novelId);
});
