import { and, asc, eq, inArray } from 'drizzle-orm';
import { z } from 'zod';
import { episodeImages, episodes, episodeTexts } from '#db/schema/novels/novels.ts';
import { episodeDrafts } from '#db/schema/novels/studio.ts';
import { episodeLimits } from '#domain/novels/document.ts';
import { hasBody } from '#domain/novels/draft.ts';
import { episodePrice, novelLimits, studioLimits } from '#domain/novels/limits.ts';
import { momentOf } from '#domain/novels/schedule.ts';
import { id } from '#domain/schemas.ts';
import { textLength, truncate } from '#domain/text.ts';
import { after, day } from '#domain/time.ts';
import type { Services, UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import type { Episode } from '../../views.ts';
import { changeEpisode, inNovel, ownNovel } from '../access.ts';
import { assertMaySell } from '../standing.ts';
import { summaryOf } from './add.ts';
import { inBatches } from './batches.ts';
import { labelEpisodes } from './labels.ts';
import { inList } from './order.ts';
import { draftOf, type Draft } from './read.ts';
import { finishPublishing, freeze, release } from './release.ts';

const price = z.int().min(episodePrice.min).max(episodePrice.max).default(episodePrice.usual);

export const priceInput = z.object({ id, isFree: z.boolean(), price });

export const publishInput = priceInput.extend({
  /** The draft's version as the author last saw it. */
  version: z.int().optional(),
  /** Schedules it. A time with no offset is on the site's clocks. */
  at: z.iso.datetime({ local: true, offset: true }).optional(),
});

export const publishManyInput = z.object({
  novelId: id,
  /** How many drafts to publish, from the first that waits. */
  count: z.int().min(1).max(novelLimits.episodes),
  /** This many episodes from the novel's start are free. */
  freeUpTo: z.int().min(0).max(novelLimits.episodes),
  price,
});

function priceOf(input: z.output<typeof priceInput>): number {
  return input.isFree ? 0 : input.price;
}

function scheduledTime({ clock, config }: Services, episode: Episode, at: string): Date {
  const field = 'at';
  if (episode.status === 'published') throw new AppError('studio.alreadyPublished', { status: 409 });
  const time = momentOf(at, config.timeZone);
  const days = studioLimits.scheduleDays;
  if (time <= clock.now()) throw new AppError('studio.timePassed', { field });
  if (time > after(clock.now(), days * day))
    throw new AppError('studio.timeTooFar', { field, params: { days } });
  return time;
}

function assertFits({ title, authorNote }: Draft): void {
  const episode = truncate(title, 20);
  if (textLength(title) > episodeLimits.title)
    throw new AppError('studio.titleTooLong', { params: { episode, max: episodeLimits.title } });
  if (textLength(authorNote) > novelLimits.authorNote)
    throw new AppError('studio.noteTooLong', { params: { episode, max: novelLimits.authorNote } });
}

/** Publishes or schedules the draft as it is now. For a published episode, it replaces the text that readers get. */
export function publishEpisode(ctx: UserContext, input: z.output<typeof publishInput>): Promise<void> {
  return changeEpisode(ctx, input.id, async (episode) => {
    if (!input.isFree) assertMaySell(ctx);
    const draft = await draftOf(ctx, episode.id);
    if ((input.version ?? draft.version) !== draft.version)
      throw new AppError('studio.draftChanged', { status: 409 });
    if (draft.title === '') throw new AppError('studio.noTitle');
    if (!hasBody(draft.document)) throw new AppError('studio.noBody');
    assertFits(draft);
    const scheduledAt = input.at && scheduledTime(ctx, episode, input.at);

    await freeze(ctx, [{ ...draft, price: priceOf(input) }]);
    if (scheduledAt) {
      await ctx.db
        .update(episodes)
        .set({ status: 'scheduled', scheduledAt })
        .where(eq(episodes.id, episode.id));
      await labelEpisodes(ctx, episode.novelId);
    } else if (episode.status !== 'published') await release(ctx, episode.novelId, [episode.id]);
    else
      await finishPublishing(ctx, {
        novelId: episode.novelId,
        episodeIds: [episode.id],
        change: 'revised',
      });
  });
}

function assertComplete(draft: Draft, place: number): void {
  const { title, document } = draft;
  assertFits(draft);
  if (title === '' || !hasBody(document)) throw new AppError('studio.incompleteDraft', { params: { place } });
}

/** All of them or none. Scheduled episodes keep their time. */
export async function publishMany(
  ctx: UserContext,
  input: z.output<typeof publishManyInput>,
): Promise<{ published: number }> {
  const { db } = ctx;
  const { id: novelId } = await ownNovel(ctx, input.novelId);
  return inNovel(ctx, novelId, async () => {
    const before = await db.$count(episodes, inList(novelId, 'published'));
    const chosen = await db
      .select({ id: episodes.id, characters: episodes.charactersWithSpaces })
      .from(episodes)
      .where(and(inList(novelId, 'waiting'), eq(episodes.status, 'draft')))
      .orderBy(asc(episodes.number))
      .limit(input.count);
    const ids = chosen.map((episode) => episode.id);
    if (ids.length === 0) throw new AppError('studio.noDrafts', { status: 409 });
    if (before + ids.length > input.freeUpTo) assertMaySell(ctx);

    let start = 0;
    for (const some of inBatches(chosen)) {
      const batch = await db
        .select({ draft: episodeDrafts, place: episodes.number })
        .from(episodeDrafts)
        .innerJoin(episodes, eq(episodes.id, episodeDrafts.episodeId))
        .where(inArray(episodes.id, ids.slice(start, start + some.length)))
        .orderBy(asc(episodes.number));
      for (const { draft, place } of batch) assertComplete(draft, place);
      const isFree = (index: number): boolean => before + start + index < input.freeUpTo;
      await freeze(
        ctx,
        batch.map(({ draft }, index) => ({ ...draft, price: isFree(index) ? 0 : input.price })),
      );
      start += some.length;
    }
    await release(ctx, novelId, ids);
    return { published: ids.length };
  });
}

export function cancelSchedule(ctx: UserContext, episodeId: string): Promise<void> {
  const { db } = ctx;
  return changeEpisode(ctx, episodeId, async (episode) => {
    if (episode.status === 'published') throw new AppError('studio.alreadyPublished', { status: 409 });
    const summary = summaryOf(await draftOf(ctx, episodeId));
    await db
      .update(episodes)
      .set({ ...summary, status: 'draft', scheduledAt: null })
      .where(eq(episodes.id, episodeId));
    await labelEpisodes(ctx, episode.novelId);
    await db
      .update(episodeDrafts)
      .set({ publishedVersion: null })
      .where(eq(episodeDrafts.episodeId, episodeId));
    await db.delete(episodeImages).where(eq(episodeImages.episodeId, episodeId));
    await db.delete(episodeTexts).where(eq(episodeTexts.episodeId, episodeId));
  });
}

/** Changes the price alone, and leaves any unpublished changes in the draft. */
export function setPrice(ctx: UserContext, input: z.output<typeof priceInput>): Promise<void> {
  return changeEpisode(ctx, input.id, async () => {
    if (!input.isFree) assertMaySell(ctx);
    await ctx.db
      .update(episodes)
      .set({ price: priceOf(input) })
      .where(eq(episodes.id, input.id));
  });
}
