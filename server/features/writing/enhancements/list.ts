import { inArray } from 'drizzle-orm';
import { z } from 'zod';
import { enhancements } from '#db/schema/writing/episodes.ts';
import { writingStyles } from '#domain/novels/styles.ts';
import { generationsOn, generationStatus } from '#server/features/ai/index.ts';
import { ownEpisode } from '#server/features/novels/index.ts';
import type { UserContext } from '#server/platform/context.ts';
import { generationKind, type Order } from './enhance.ts';

export const enhancement = generationStatus
  .pick({ id: true, status: true, failure: true, isDismissed: true, createdAt: true })
  .extend({ passage: z.string(), style: z.enum(writingStyles), text: z.string().nullable() });

/** Newest first. The editor offers each until it is dismissed, which it does itself once the text is in the draft. */
export async function listEnhancements(
  ctx: UserContext,
  episodeId: string,
): Promise<z.input<typeof enhancement>[]> {
  await ownEpisode(ctx, episodeId);
  const statuses = await generationsOn(ctx, episodeId, generationKind);
  const ids = statuses.map(({ id }) => id);
  const rows = await ctx.db.select().from(enhancements).where(inArray(enhancements.id, ids));
  return statuses.map((status) => ({
    ...status,
    ...(status.input as Order),
    text: rows.find(({ id }) => id === status.id)?.text ?? null,
  }));
}
