import { and, eq } from 'drizzle-orm';
import { episodeImages, episodes, novels } from '#db/schema/novels/novels.ts';
import type { ViewerContext } from '#server/platform/context.ts';
import type { ImageAudience } from '#server/platform/feature.ts';
import { readableBy } from './access.ts';

/** A picture is part of its episode's text. No shared cache keeps one, since a free episode can become paid. */
export async function imageAudience(ctx: ViewerContext, hash: string): Promise<ImageAudience> {
  const [readable] = await ctx.db
    .select({ id: episodes.id })
    .from(episodeImages)
    .innerJoin(episodes, eq(episodes.id, episodeImages.episodeId))
    .innerJoin(novels, eq(novels.id, episodes.novelId))
    .where(and(eq(episodeImages.hash, hash), readableBy(ctx)))
    .limit(1);
  return readable ? 'viewer' : 'nobody';
}
