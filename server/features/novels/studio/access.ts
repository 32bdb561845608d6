import { and, eq, type SQL } from 'drizzle-orm';
import { episodes, novels } from '#db/schema/novels/novels.ts';
import { isRunningOn } from '#server/features/ai/index.ts';
import type { Services, UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { managedBy, novelVisibleTo, writtenBy } from '../policy.ts';
import type { Episode, Novel } from '../views.ts';

async function findNovel({ db, user }: UserContext, id: string, allowed: SQL): Promise<Novel> {
  const [novel] = await db
    .select()
    .from(novels)
    .where(and(eq(novels.id, id), allowed));
  if (novel) return novel;
  const isVisible = await db.$count(novels, and(eq(novels.id, id), novelVisibleTo(user)));
  throw isVisible
    ? new AppError('studio.notYours', { status: 403 })
    : new AppError('novels.notFound', { status: 404 });
}

export function ownNovel(ctx: UserContext, id: string): Promise<Novel> {
  return findNovel(ctx, id, writtenBy(ctx.user));
}

/** For its author, or an admin. */
export function managedNovel(ctx: UserContext, id: string): Promise<Novel> {
  return findNovel(ctx, id, managedBy(ctx.user));
}

export async function ownEpisode(
  { db, user }: UserContext,
  id: string,
): Promise<{ episode: Episode; novel: Novel }> {
  const [found] = await db
    .select({ episode: episodes, novel: novels })
    .from(episodes)
    .innerJoin(novels, eq(novels.id, episodes.novelId))
    .where(and(eq(episodes.id, id), writtenBy(user)));
  if (!found) throw new AppError('novels.episodeNotFound', { status: 404 });
  if (found.episode.deletedAt) throw new AppError('novels.episodeDeleted', { status: 404 });
  return found;
}

/** A transaction that holds the novel's row. Every change to its episodes takes this lock first. */
export function inNovel<Result>(
  { db }: Services,
  novelId: string,
  work: () => Promise<Result>,
): Promise<Result> {
  return db.transaction(async () => {
    await db.select({ id: novels.id }).from(novels).where(eq(novels.id, novelId)).for('no key update');
    return work();
  });
}

/** Runs `work` on one of the user's episodes, as it is once the lock is held. */
export async function changeEpisode<Result>(
  ctx: UserContext,
  id: string,
  work: (episode: Episode) => Promise<Result>,
): Promise<Result> {
  const { novel } = await ownEpisode(ctx, id);
  return inNovel(ctx, novel.id, async () => work((await ownEpisode(ctx, id)).episode));
}

/** The kind of generation in which a model writes an episode. */
export const episodeWriting = 'ai-episode';

export async function assertNotBeingWritten(services: Services, which: SQL): Promise<void> {
  const ids = services.db.select({ id: episodes.id }).from(episodes).where(which);
  if (await isRunningOn(services, ids, episodeWriting))
    throw new AppError('aiEpisodes.beingWritten', { status: 409 });
}
