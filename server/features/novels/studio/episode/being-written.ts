import type { SQL } from 'drizzle-orm';
import { episodes } from '#db/schema/novels/novels.ts';
import { isRunningOn } from '#server/features/ai/index.ts';
import type { Services } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';

/** The kind of generation in which a model writes an episode. */
export const episodeWriting = 'ai-episode';

export async function assertNotBeingWritten(services: Services, which: SQL): Promise<void> {
  const ids = services.db.select({ id: episodes.id }).from(episodes).where(which);
  if (await isRunningOn(services, ids, episodeWriting))
    throw new AppError('aiEpisodes.beingWritten', { status: 409 });
}
