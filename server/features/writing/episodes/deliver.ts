import { proseBlocks } from '#domain/novels/ai-writing.ts';
import { appendToDraft, createEpisode } from '#server/features/novels/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { codeOf } from '#server/platform/errors.ts';
import type { Order } from './order.ts';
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
