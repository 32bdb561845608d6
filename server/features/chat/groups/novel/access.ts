import { and, eq } from 'drizzle-orm';
import { prepared, type Slots } from '#db/prepared.ts';
import { plays } from '#db/schema/chat/plays.ts';
import { findEpisode, type Episode, type Novel } from '#server/features/novels/index.ts';
import type { ViewerContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';

export interface Stage {
  novel: Novel;
  episode: Episode;
  /** There when it was asked for. */
  play?: Play;
}

export type Play = typeof plays.$inferSelect;

const readOpenPlay = prepared((db, { episodeId }: Slots<'episodeId'>) =>
  db
    .select()
    .from(plays)
    .where(and(eq(plays.episodeId, episodeId), plays.isOpen)),
);

/** It checks no rights. */
export async function openPlayOf({ db }: ViewerContext, episodeId: string): Promise<Play | undefined> {
  return (await readOpenPlay(db, { episodeId }))[0];
}

/** An episode at which this viewer may talk to the cast. A buyer still reads a deleted one, but it has no place in the story. */
export async function stageAt(ctx: ViewerContext, episodeId: string, isPlay = false): Promise<Stage> {
  const { novel, episode, access } = await findEpisode(ctx, episodeId);
  if (access === 'locked') throw new AppError('groups.episodeLocked', { status: 402 });
  if ([novel, episode].some(({ deletedAt, hiddenReason }) => deletedAt !== null || hiddenReason !== null))
    throw new AppError('groups.episodeGone', { status: 404 });
  if (!isPlay) return { novel, episode };
  const play = await openPlayOf(ctx, episodeId);
  if (!play) throw new AppError('plays.closed', { status: 404 });
  return { novel, episode, play };
}

/** The stage, or what stands in the way. */
export async function tryStageAt(
  ctx: ViewerContext,
  episodeId: string,
  isPlay = false,
): Promise<Stage | AppError> {
  try {
    return await stageAt(ctx, episodeId, isPlay);
  } catch (error) {
    if (error instanceof AppError) return error;
    throw error;
  }
}
