import { z } from 'zod';
import { styleChoices } from '#domain/novels/styles.ts';
import { partnerTasks } from '#domain/writing/partner.ts';
import { generationsOn, generationStatus } from '#server/features/ai/index.ts';
import { ownEpisode } from '#server/features/novels/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { generationKind, storedOrder } from './order.ts';
import { withSuggested } from './suggested.ts';

export const enhancement = generationStatus
  .pick({ id: true, status: true, failure: true, isDismissed: true, createdAt: true })
  .extend({
    task: z.enum(partnerTasks),
    passage: z.string(),
    instruction: z.string(),
    style: z.enum(styleChoices),
    /** The last words before the cursor, by which a continuation finds its place again. */
    anchor: z.string(),
    /** Ideas are one to a line. */
    text: z.string().nullable(),
  });

const anchorLength = 100;

/** Newest first. The editor offers each until it is dismissed, which it does itself once the text is in the draft. */
export async function listEnhancements(
  ctx: UserContext,
  episodeId: string,
): Promise<z.input<typeof enhancement>[]> {
  await ownEpisode(ctx, episodeId);
  const found = await withSuggested(ctx, await generationsOn(ctx, episodeId, generationKind));
  return found.map((status) => {
    const order = storedOrder(status.input);
    return { ...status, ...order, anchor: Array.from(order.before).slice(-anchorLength).join('').trim() };
  });
}
