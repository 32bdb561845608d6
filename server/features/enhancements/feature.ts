import { inArray } from 'drizzle-orm';
import { enhancements } from '#db/schema/ai-writing.ts';
import { ownGenerationIds } from '#server/features/generations/index.ts';
import type { Feature } from '#server/platform/feature.ts';
import { enhancementGeneration } from './enhance.ts';

export const enhancementsFeature: Feature = {
  jobs: [enhancementGeneration.job],
  personalData: {
    async *export(ctx) {
      const rows = await ctx.db
        .select()
        .from(enhancements)
        .where(inArray(enhancements.id, ownGenerationIds(ctx)));
      yield { path: 'generations/enhancements.json', rows };
    },
  },
};
