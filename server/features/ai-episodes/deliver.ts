import { eq, inArray, type SQL } from 'drizzle-orm';
import { episodes } from '#db/schema/novels.ts';
import { proseBlocks } from '#domain/novels/ai-writing.ts';
import { isRunningOn } from '#server/features/generations/index.ts';
import {
  appendToDraft,
  createEpisode,
  episodesChanged,
  novelChanged,
} from '#server/features/studio/index.ts';
import type { Services, UserContext } from '#server/platform/context.ts';
import { AppError, codeOf } from '#server/platform/errors.ts';
import { generationKind, type Order } from './order.ts';
import type { Prose } from './write.ts';

// The author reads the text before paying for it, so nothing that they do meanwhile may leave it with nowhere to go.

/** To the end of the order's draft, or to a new one if that has been filled up since. */
export async function deliver(
  ctx: UserContext,
  order: Order,
  { title, text }: Prose,
): Promise<{ episodeId: string; draftVersion: number }> {
  const addition = { title, blocks: proseBlocks(text), isAiAssisted: true };
  try {
    return { episodeId: order.episodeId, draftVersion: await appendToDraft(ctx, order.episodeId, addition) };
  } catch (error) {
    if (codeOf(error) !== 'studio.draftFull') throw error;
    const { id } = await createEpisode(ctx, order.novelId);
    return { episodeId: id, draftVersion: await appendToDraft(ctx, id, addition) };
  }
}

async function assertNotBeingWritten(services: Services, which: SQL): Promise<void> {
  const ids = services.db.select({ id: episodes.id }).from(episodes).where(which);
  if (await isRunningOn(services, ids, generationKind))
    throw new AppError('aiEpisodes.beingWritten', { status: 409 });
}

export const deletionGuards = [
  episodesChanged.listener(async (services, { episodeIds, change }) => {
    if (change === 'deleted') await assertNotBeingWritten(services, inArray(episodes.id, episodeIds));
  }),
  novelChanged.listener(async (services, { novelId, change }) => {
    if (change === 'deleted') await assertNotBeingWritten(services, eq(episodes.novelId, novelId));
  }),
];
