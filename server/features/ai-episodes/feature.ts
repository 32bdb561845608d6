import { and, inArray, isNotNull } from 'drizzle-orm';
import { aiEpisodes } from '#db/schema/ai-writing.ts';
import { ownGenerationIds } from '#server/features/generations/index.ts';
import type { Feature } from '#server/platform/feature.ts';
import { episodeGeneration } from './generate.ts';

export const aiEpisodesFeature: Feature = {
  jobs: [episodeGeneration.job],
  personalData: {
    async *export(ctx) {
      const delivered = and(
        inArray(aiEpisodes.id, ownGenerationIds(ctx)),
        isNotNull(aiEpisodes.draftVersion),
      );
      yield {
        path: 'generations/episodes.json',
        rows: await ctx.db.select().from(aiEpisodes).where(delivered),
      };
    },
  },
};
