import { findEpisode, type Episode, type Novel } from '#server/features/novels/index.ts';
import type { ViewerContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';

export interface Stage {
  novel: Novel;
  episode: Episode;
}

/** An episode at which this viewer may talk to the cast. A buyer still reads a deleted one, but it has no place in the story. */
export async function stageAt(ctx: ViewerContext, episodeId: string): Promise<Stage> {
  const { novel, episode, access } = await findEpisode(ctx, episodeId);
  if (access === 'locked') throw new AppError('groups.episodeLocked', { status: 402 });
  if ([novel, episode].some(({ deletedAt, hiddenReason }) => deletedAt !== null || hiddenReason !== null))
    throw new AppError('groups.episodeGone', { status: 404 });
  return { novel, episode };
}

/** The stage, or what stands in the way. */
export async function tryStageAt(ctx: ViewerContext, episodeId: string): Promise<Stage | AppError> {
  try {
    return await stageAt(ctx, episodeId);
  } catch (error) {
    if (error instanceof AppError) return error;
    throw error;
  }
}
