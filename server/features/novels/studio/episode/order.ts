import { and, between, eq, isNull, ne, sql, type Column, type SQL } from 'drizzle-orm';
import { z } from 'zod';
import { episodes, novels } from '#db/schema/novels/novels.ts';
import { episodeDrafts } from '#db/schema/novels/studio.ts';
import { only } from '#db/sql.ts';
import { novelLimits } from '#domain/novels/limits.ts';
import { id } from '#domain/schemas.ts';
import type { Services, UserContext } from '#server/platform/context.ts';
import { AppError, codeOf } from '#server/platform/errors.ts';
import { recountReactions } from '../../reactions.ts';
import type { Episode } from '../../views.ts';
import { assertNotBeingWritten, changeEpisode, inNovel } from '../access.ts';
import { episodesChanged } from '../topics.ts';
import { labelEpisodes } from './labels.ts';

/** A novel has two lists, each numbered from 1. Publishing moves an episode to the end of the first. */
export const episodeLists = ['published', 'waiting'] as const;
type EpisodeList = (typeof episodeLists)[number];

export function inList(novelId: string | Column, list: EpisodeList): SQL | undefined {
  const status = (list === 'published' ? eq : ne)(episodes.status, 'published');
  return and(eq(episodes.novelId, novelId), status, isNull(episodes.deletedAt));
}

function listOf({ status }: Episode): EpisodeList {
  return status === 'published' ? 'published' : 'waiting';
}

/** Closes the gaps in a list, and returns its length. */
export async function renumber({ db }: Services, novelId: string, list: EpisodeList): Promise<number> {
  const places = db
    .select({
      id: episodes.id,
      place: sql<number>`row_number() over (order by ${episodes.number})`.as('place'),
    })
    .from(episodes)
    .where(inList(novelId, list))
    .as('places');
  await db
    .update(episodes)
    .set({ number: sql`${places.place}` })
    .from(places)
    .where(and(eq(episodes.id, places.id), ne(episodes.number, places.place)));
  return db.$count(episodes, inList(novelId, list));
}

export const moveInput = z.object({ id, to: z.int().min(1).max(novelLimits.episodes) });

export function moveEpisode(
  ctx: UserContext,
  { id: episodeId, to }: z.output<typeof moveInput>,
): Promise<void> {
  return changeEpisode(ctx, episodeId, async (episode) => {
    const list = inList(episode.novelId, listOf(episode));
    const max = await ctx.db.$count(episodes, list);
    if (to > max) throw new AppError('studio.noSuchPlace', { field: 'to', params: { max } });
    const from = episode.number;
    await ctx.db
      .update(episodes)
      .set({
        number: sql`case when ${eq(episodes.id, episodeId)} then ${to} else ${episodes.number} + ${Math.sign(from - to)} end`,
      })
      .where(and(list, between(episodes.number, Math.min(from, to), Math.max(from, to))));
    await labelEpisodes(ctx, episode.novelId);
    await episodesChanged.announce(ctx, {
      novelId: episode.novelId,
      episodeIds: [episodeId],
      change: 'moved',
    });
  });
}

/** The row and its text stay, since buyers keep what they bought. Call it inside `inNovel`. */
async function remove(services: Services, episode: Episode): Promise<void> {
  const { db, clock } = services;
  const { id: episodeId, novelId } = episode;
  await db.update(episodes).set({ deletedAt: clock.now() }).where(eq(episodes.id, episodeId));
  await recountReactions(services, eq(novels.id, novelId));
  const episodeCount = await renumber(services, novelId, listOf(episode));
  await labelEpisodes(services, novelId);
  if (episode.status === 'published')
    await db.update(novels).set({ episodeCount }).where(eq(novels.id, novelId));
  await episodesChanged.announce(services, { novelId, episodeIds: [episodeId], change: 'deleted' });
}

export function deleteEpisode(ctx: UserContext, episodeId: string): Promise<void> {
  return changeEpisode(ctx, episodeId, async (episode) => {
    await assertNotBeingWritten(ctx, eq(episodes.id, episodeId));
    await remove(ctx, episode);
  });
}

/** Deletes a draft that was made blank, unless anything has been saved in it since. */
export function discardUntouched(services: Services, novelId: string, episodeId: string): Promise<void> {
  return inNovel(services, novelId, async () => {
    const [blank] = await services.db
      .select({ episode: episodes })
      .from(episodes)
      .innerJoin(episodeDrafts, eq(episodeDrafts.episodeId, episodes.id))
      .where(and(eq(episodes.id, episodeId), inList(novelId, 'waiting'), eq(episodeDrafts.version, 1)));
    if (!blank) return;
    await remove(services, blank.episode);
    await services.db
      .update(episodeDrafts)
      .set({ isDiscarded: true })
      .where(eq(episodeDrafts.episodeId, episodeId));
  });
}

/** Runs `save`. If the draft was discarded while its author's words were on their way, it comes back to take them. */
export async function revivingDraft<Result>(
  ctx: UserContext,
  episodeId: string,
  save: () => Promise<Result>,
): Promise<Result> {
  const { db } = ctx;
  try {
    return await save();
  } catch (error) {
    if (codeOf(error) !== 'novels.episodeDeleted') throw error;
    const { novelId } = only(await db.select().from(episodes).where(eq(episodes.id, episodeId)));
    return inNovel(ctx, novelId, async () => {
      const revived = await db
        .update(episodeDrafts)
        .set({ isDiscarded: false })
        .where(and(eq(episodeDrafts.episodeId, episodeId), episodeDrafts.isDiscarded))
        .returning({ id: episodeDrafts.episodeId });
      if (revived.length > 0) {
        const number = (await db.$count(episodes, inList(novelId, 'waiting'))) + 1;
        await db.update(episodes).set({ deletedAt: null, number }).where(eq(episodes.id, episodeId));
        await labelEpisodes(ctx, novelId);
      }
      return save();
    });
  }
}
